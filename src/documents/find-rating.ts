import { say } from "../platform/language.ts";
import { nearestName } from "../rules/checks/nearest-name.ts";
import { type Rating, type Ratings, titleOf } from "../rules/checks/ratings.ts";
import { Refusal } from "../rules/refusal.ts";
import { lettersOf, slug } from "../rules/text.ts";

/** Finds an attribute or skill by its key, or by its name in any case. A miss suggests a name, if one is near. */
export function findRating(ratings: Ratings, name: string): Rating {
  const byKey = ratings.get(name);
  if (byKey) return byKey;
  const byName = new Map<string, Rating>();
  for (const rating of ratings.values()) {
    for (const alias of [rating.key, say(titleOf(rating, ratings)), say(rating.label)]) {
      if (!byName.has(lettersOf(alias))) byName.set(lettersOf(alias), rating);
    }
  }
  const words = slug(String(name).slice(0, 200)).split("-");
  const named = byName.get(words.join(""));
  if (named) return named;
  const nearest = byName.get(nearestName(words, [...byName.keys()]) ?? "");
  if (!nearest) throw new Refusal("noSuchRating", { name });
  throw new Refusal("unknownRating", { name, nearest: say(titleOf(nearest, ratings)) });
}
