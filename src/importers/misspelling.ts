import { closest, distance } from "fastest-levenshtein";

/** The name that these letters are a slip of the pen for, if any. Both are as `lettersOf` gives them. */
export function correctSpelling(letters: string, names: Iterable<string>): string | undefined {
  // A short name is too near too many others for a slip to be told from a different word.
  const slips = letters.length < 5 ? 0 : letters.length < 12 ? 1 : 2;
  const alike = [...names].filter((name) => name[0] === letters[0] && Math.abs(name.length - letters.length) <= slips);
  const nearest = alike.length ? closest(letters, alike) : undefined;
  return nearest && distance(letters, nearest) <= slips ? nearest : undefined;
}
