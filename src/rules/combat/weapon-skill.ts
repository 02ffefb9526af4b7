import { currentPips, type Rating, type Ratings } from "../checks/ratings.ts";
import { ownSkillKey } from "../checks/training.ts";
import { sameName, slug } from "../text.ts";

/** The rating that a skill and a specialty come to: the specialization, unless the skill has overtaken it. */
export function bestRating(ratings: Ratings, key: string, specialty: string): Rating | undefined {
  const skill = ratings.get(key);
  if (!skill || !slug(specialty)) return skill;
  const named = ({ parent, label }: Rating): boolean =>
    parent === key && typeof label === "string" && sameName(label, specialty);
  const specialization = [...ratings.values()].find(named) ?? ratings.get(ownSkillKey(specialty, key));
  return specialization && currentPips(specialization) >= currentPips(skill) ? specialization : skill;
}
