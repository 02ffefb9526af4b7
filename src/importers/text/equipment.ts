import type { Carried } from "../block.ts";
import { isNothing } from "./codes.ts";
import { maskBrackets } from "./fields.ts";

/** Splits a list at its commas, semicolons and full stops, but not at those in brackets or in numbers. */
function splitList(text: string): string[] {
  const cuts = [...maskBrackets(text).matchAll(/[;•·\n]|,(?!\d{3})|\.(?= |$)/g)].map(({ index }) => index);
  return [-1, ...cuts]
    .map((cut, index) =>
      text
        .slice(cut + 1, cuts[index])
        .trim()
        .replace(/^and /, ""),
    )
    .filter((entry) => !isNothing(entry));
}

export function readEquipment(text: string, natural: boolean): Carried[] {
  return splitList(text).map((entry) => {
    const [, name = entry, detail = ""] = /^([^(:]{1,200}?) ?(?:\(|: )([^]*)$/.exec(entry) ?? [];
    return { name, detail: detail.replace(/\)(?=[^()]*$)/, "").trim(), natural };
  });
}

/** "Control: Concentration, emptiness. Control and Sense: Lightsaber combat" names three powers. */
export function readPowers(text: string): string[] {
  const group = /\b(?:control|sense|alter)(?:(?:,? and |, | ?& ?|\/)(?:control|sense|alter)){0,2}(?: powers)?:/gi;
  return splitList(
    text
      .replace(/^\([^()]*\):?/, "")
      .replace(/\n(?=[a-z])/g, " ")
      .replace(group, ";"),
  );
}

/** The names on a block's lines of advantages and disadvantages, which it keeps among its notes. */
export function readTraits(notes: readonly string[]): string[] {
  const lists = notes.flatMap((note) => /^(?:dis)?advantages:? (.*)/i.exec(note)?.[1] ?? []);
  return lists.flatMap((list) => readEquipment(list, false)).map(({ name }) => name);
}
