import type { Ratings } from "../checks/ratings.ts";
import type { Plan } from "../dice/plan.ts";
import { phrase } from "../text.ts";

/** Strength and Endurance as one pool. The roll is kept for good, so the ratings must hold no passing effect. */
export function planHitPoints(ratings: Ratings): Plan {
  const attributes = ["strength", "endurance"].flatMap((key) => ratings.get(key) ?? []);
  return {
    title: phrase("Health.HitPoints"),
    contributions: attributes.flatMap(({ label, pips, effects }) => [{ label, pips }, ...effects]),
  };
}
