/** A translatable sentence. It is plain JSON, so a card can store it and each client reads it in its own language. */
export interface Phrase {
  readonly key: string;
  readonly args?: PhraseArgs;
}

export type PhraseArgs = Readonly<Record<string, string | number | Phrase>>;

/** A plain string is what a user typed, and is never translated. */
export type Wording = Phrase | string;

export function phrase(key: string, args?: PhraseArgs): Phrase {
  return args ? { key: `WILDD6.${key}`, args } : { key: `WILDD6.${key}` };
}

/** Undoes what pasting does to a short entry: full-width forms, invisible characters, dashes and stray spaces. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Whether two typed names are one, in the singular or the plural. */
export function sameName(a: string, b: string): boolean {
  return slug(a).replace(/s$/, "") === slug(b).replace(/s$/, "");
}

/** A name reduced to its letters and digits, so that "Climbing/Jumping" and "climbing jumping" are one. */
export function slug(name: string): string {
  const words = tidy(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? "";
}

/** A slug without its hyphens, so that "light saber" and "Lightsaber" are one too. */
export function lettersOf(name: string): string {
  return slug(name).replaceAll("-", "");
}
