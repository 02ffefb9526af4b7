// The register of house rules. An entry here brings a toggle in the settings, a place in the presets, and a copy on
// each card. Its name and hint are `Toggle.KEY` in `lang/en.json`.
import type { Variant } from "./options.ts";
import { withAcrobatics } from "./star-wars/acrobatics.ts";
import type { VariantRules } from "./variant.ts";

interface Entry {
  readonly variant: Variant;
  /** On under every preset of its variant. */
  readonly standard?: boolean;
  /** What it changes in the variant. A rule without this is read from `ruleset.options` where it applies. */
  readonly amend?: (rules: VariantRules) => Partial<VariantRules>;
}

const REGISTER = {
  spaceScale: { variant: "star-wars" },
  longRangeSensors: { variant: "star-wars" },
  capitalShipsBarelyDodge: { variant: "star-wars" },
  targetLocks: { variant: "star-wars" },
  missilesIgnoreShields: { variant: "star-wars", standard: true },
  advancedAcrobatics: { variant: "star-wars", amend: withAcrobatics },
  heroicAdvancement: { variant: "star-wars" },
} satisfies Record<string, Entry>;

export type HouseRuleId = keyof typeof REGISTER;
export type HouseRule = Entry & { readonly key: HouseRuleId };

export const HOUSE_RULES: readonly HouseRule[] = Object.entries<Entry>(REGISTER).map(([key, entry]) => ({
  ...entry,
  key: key as HouseRuleId,
}));
