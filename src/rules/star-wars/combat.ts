import { HIGH_POINT_LIMIT } from "../checks/points.ts";
import { currentPips } from "../checks/ratings.ts";
import type { CombatRules, Fighter, ReactionOption } from "../combat/combat-rules.ts";
import { type Condition, wearOn, withWear } from "../combat/condition.ts";
import { strengthDice } from "../combat/damage.ts";
import { PLAIN_WEAPON, type Weapon } from "../combat/weapon.ts";
import { PIPS_PER_DIE, wholeDice } from "../dice/die-code.ts";
import type { Contribution } from "../dice/plan.ts";
import { keptUpDice, keptUpWith } from "../force/kept-up.ts";
import { ACROBATICS } from "./acrobatics.ts";
import { phrase } from "../text.ts";
import { bestArmor, protectionOf, wearAfter } from "./armor.ts";
import { RANGE_DIFFICULTY } from "./space.ts";
import { activeDazes, healthAfter, injuryAt, isAtLeast, woundDice } from "./wounds.ts";

const ARMED_AGAINST_BARE_HANDS = 10;
const BLADE_AGAINST_BARE_HANDS = -5;

function reactions(defender: Fighter, attack: Weapon): ReactionOption[] {
  const acrobatic = defender.ratings.get(ACROBATICS)?.trained ? [{ skill: ACROBATICS }] : [];
  return [...(attack.kind === "melee" ? parries(defender, attack) : dodges(defender, attack)), ...acrobatic];
}

/** With lightsaber combat up, a drawn lightsaber can parry a blaster's bolt. */
function dodges(defender: Fighter, { kind, damageType, blast, scale }: Weapon): ReactionOption[] {
  const isBolt = kind === "ranged" && damageType === "energy" && !blast.length && scale === "character";
  const drawn = defender.weapons.some(({ skill }) => skill === "lightsaber");
  return [
    ...(isBolt && drawn && keptUpWith(defender, "lightsaber-combat") ? [{ skill: "lightsaber" }] : []),
    { skill: "dodge" },
  ];
}

function parries({ weapons }: Fighter, attack: Weapon): ReactionOption[] {
  const held = weapons.filter(({ kind, natural }) => kind === "melee" && !natural);
  const blades = new Set(held.map(({ skill }) => (skill === "lightsaber" ? skill : "melee-parry")));
  const parry = attack.natural
    ? { edge: { label: phrase("Attack.AgainstBlade"), amount: BLADE_AGAINST_BARE_HANDS } }
    : {};
  const block = attack.natural
    ? {}
    : { edge: { label: phrase("Attack.AgainstHands"), amount: ARMED_AGAINST_BARE_HANDS } };
  return [...[...blades].map((skill) => ({ skill, ...parry })), { skill: "brawling-parry", ...block }];
}

function statuses({ health: { wound, stuns, unconscious } }: Condition): string[] {
  const level = isAtLeast(wound, "wounded") ? [wound] : [];
  if (wound === "killed") return level;
  return [...level, ...(unconscious ? ["unconscious"] : []), ...(stuns || wound === "stunned" ? ["stunned"] : [])];
}

export const STAR_WARS_COMBAT: CombatRules = {
  health: "wounds",
  rangeUnit: "m",
  rangeBands: RANGE_DIFFICULTY,
  usualSkills: { ranged: "blaster", melee: "melee-combat", thrown: "thrown-weapons" },
  unarmed: { ...PLAIN_WEAPON, skill: "brawling", addsStrength: true, difficulty: "very-easy", natural: true },
  initiative: { attribute: "perception", bySide: true },
  commandSkill: "command",
  hasScale: true,
  hasReactions: true,
  meleeDifficulty: ({ difficulty }) => difficulty,
  reactions,
  statuses,
  isDown: ({ health }) => health.unconscious || isAtLeast(health.wound, "incapacitated"),

  penalties(fighter, rating) {
    const { health, round, armor } = fighter;
    const { attribute, base, kind } = rating;
    const hurts = !keptUpWith(fighter, "control-pain");
    const dexterous = attribute === "dexterity" && (base !== null || kind === "attribute");
    const all: Contribution[] = [
      { label: phrase(`Status.${health.wound}`), pips: hurts ? -woundDice(health) * PIPS_PER_DIE : 0 },
      { label: phrase("Status.stunned"), pips: -activeDazes(health, round.id).length * PIPS_PER_DIE },
      ...(dexterous ? armor.map(({ name, dexterityPenalty }) => ({ label: name, pips: -dexterityPenalty })) : []),
    ];
    return [...all, ...keptUpDice(fighter, rating)].filter(({ pips }) => pips);
  },

  planSoak(defender, { damageType }, ignoresArmor) {
    const armor = ignoresArmor ? undefined : bestArmor(defender, damageType);
    const contributions = strengthDice(defender, phrase("Points.Force"));
    if (armor) contributions.push({ label: armor.name, pips: protectionOf(armor, defender, damageType) });
    const plan = { title: phrase("Attack.Resistance"), contributions, pointLimit: HIGH_POINT_LIMIT };
    return { ...plan, kind: "resistance", doubled: defender.round.forcePoint, item: armor?.id ?? "" };
  },

  injury({ damage, soak, stun }) {
    const margin = damage - (soak ?? 0);
    const level = injuryAt(margin);
    const id = stun && isAtLeast(level, "wounded") ? "unconscious" : level;
    const title = phrase(level === "healthy" ? "Attack.Unharmed" : `Status.${id}`);
    return { harmful: level !== "healthy", title, detail: phrase(`Injury.${id}`, { margin }) };
  },

  harm(defender, { damage, soak, stun, armor: id }) {
    const margin = damage - (soak ?? 0);
    const strength = defender.ratings.get("strength");
    const blow = {
      margin,
      stun,
      strengthDice: wholeDice(strength ? currentPips(strength) : 0),
      round: defender.round.id,
    };
    const armor = stun ? undefined : defender.armor.find((each) => each.id === id);
    const wear = armor ? withWear(defender, wearAfter(armor, wearOn(defender, id), injuryAt(margin))) : defender.wear;
    return {
      health: healthAfter(defender.health, blow),
      hitPoints: defender.hitPoints,
      wear,
      ...(margin >= 0 && defender.force.up.length > 0 && { force: { ...defender.force, up: [] } }),
    };
  },
};
