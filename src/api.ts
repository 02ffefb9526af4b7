import { gainDarkSidePoint, spendForcePoint } from "./actions/force-points.ts";
import { rollDice } from "./actions/free-roll.ts";
import { requestCheck } from "./actions/request.ts";
import { clickPower, clickSkill, clickWeapon } from "./apps/hotbar.ts";
import { D6Roll } from "./dice/d6-roll.ts";
import { WildDie } from "./dice/wild-die.ts";
import * as importers from "./importers/index.ts";
import * as rules from "./rules/index.ts";

/** Stands in for a function whose code is not needed at start. */
function onFirstUse<Args extends unknown[], Result>(
  load: () => Promise<(...args: Args) => Promise<Result>>,
): (...args: Args) => Promise<Result> {
  return async (...args) => (await load())(...args);
}

/** `game.system.api`. Whatever is here is supported for good. */
export const api = Object.freeze({
  ...rules,
  ...importers,
  D6Roll,
  WildDie,
  rollDice,
  attack: onFirstUse(async () => (await import("./actions/attack/strike.ts")).attack),
  dealHazard: onFirstUse(async () => (await import("./actions/attack/hazard.ts")).dealHazard),
  usePower: onFirstUse(async () => (await import("./actions/force/use-power.ts")).usePower),
  groupAttack: onFirstUse(async () => (await import("./actions/group.ts")).groupAttack),
  groupCheck: onFirstUse(async () => (await import("./actions/group.ts")).groupCheck),
  clickSkill,
  clickWeapon,
  clickPower,
  requestCheck,
  spendForcePoint,
  gainDarkSidePoint,
});
