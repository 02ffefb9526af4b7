import { expect, it } from "vitest";
import { nearestName } from "../../../src/rules/checks/nearest-name.ts";
import { buildRuleset } from "../../../src/rules/ruleset.ts";

const { attributes, skills } = buildRuleset();
const NAMES = [...attributes, ...skills.map(({ key }) => key.replaceAll("-", ""))];

it.each([
  ["dodje", "dodge"],
  ["snaek", "sneak"],
  ["beaurocracy", "bureaucracy"],
  ["con difficlt", "con"],
  ["astro", "astrogation"],
  ["dex", "dexterity"],
  ["comp prog", "computerprogrammingrepair"],
  ["fisticuffs", undefined],
  ["cooking", undefined],
  ["knitting", undefined],
  ["xy", undefined],
  ["", undefined],
])("%j is taken for %s", (typed, name) => expect(nearestName(typed.split(" "), NAMES)).toBe(name));
