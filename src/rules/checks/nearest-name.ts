import { closest, distance } from "fastest-levenshtein";

const SHORTEST_START = 3;

/** The name that a mistyped one most likely stands for, if any is near. `names` are in lower case and have no spaces. */
export function nearestName(words: readonly string[], names: readonly string[]): string | undefined {
  const typed = words.join("");
  if (!typed || !names.length) return undefined;
  const nearest = closest(typed, names);
  const slips = distance(typed, nearest);
  const isNear = slips <= Math.ceil(typed.length / 3);
  if (isNear && slips <= 2) return nearest;
  // "con difficlt" starts with a name, and is no nearer to Endurance for being as long.
  const start = words.map((_, cut) => words.slice(0, words.length - cut).join("")).find((each) => names.includes(each));
  const [first = ""] = words;
  const completed = [typed, first]
    .filter(({ length }) => length >= SHORTEST_START)
    .flatMap((part) => names.filter((name) => name.startsWith(part)));
  // Whoever misspells a word badly still gets its first letter right.
  return start ?? (isNear && nearest[0] === typed[0] ? nearest : completed[0]);
}
