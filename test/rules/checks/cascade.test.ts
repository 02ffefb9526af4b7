import fc from "fast-check";
import { expect, it } from "vitest";
import {
  difficultyMet,
  levelsFor,
  MAX_LEVELS,
  raiseDifficulty,
  splitSpecialty,
} from "../../../src/rules/checks/cascade.ts";
import { bandAt, bandsOf } from "../../../src/rules/checks/difficulty.ts";

const bands = bandsOf(true);
const numbers = fc.integer({ min: 0, max: 120 });

it.each([
  ["pistol", "rifle", 1],
  ["Edged Weapon", " edged-weapon", 0],
  ["Pistols", "pistol", 0],
  ["pistol", "", 0],
  ["", "rifle", 0],
])("with %j as the main specialty, %j is %i levels harder", (main, used, levels) => {
  expect(levelsFor(main, used)).toBe(levels);
});

it.each([
  [15, 0, 15],
  [15, 1, 20],
  [21, 1, 31],
  [30, 1, 35],
  [31, 1, 40],
  [45, 1, 50],
  [15, 3, 31],
])("raises %i by %i levels to %i", (difficulty, levels, raised) => {
  expect(raiseDifficulty(difficulty, levels, bands)).toBe(raised);
});

it("adds a plain 5 to Heroic when Legendary is off", () => expect(raiseDifficulty(31, 1, bandsOf(false))).toBe(36));

it("always adds at least 5, and reaches the next band", () => {
  const rank = (number) => bands.findIndex(({ id }) => id === bandAt(number, bands));
  fc.assert(
    fc.property(numbers, (difficulty) => {
      const raised = raiseDifficulty(difficulty, 1, bands);
      expect(raised).toBeGreaterThanOrEqual(difficulty + 5);
      expect(rank(raised)).toBe(Math.min(rank(difficulty) + 1, bands.length - 1));
    }),
  );
});

it("names a difficulty as met exactly when the total would have passed it", () => {
  const levelCounts = fc.integer({ min: 0, max: MAX_LEVELS });
  fc.assert(
    fc.property(numbers, numbers.filter(Boolean), levelCounts, (total, difficulty, levels) => {
      const passes = total >= raiseDifficulty(difficulty, levels, bands);
      expect(difficulty <= difficultyMet(total, levels, bands)).toBe(passes);
    }),
    { numRuns: 500 },
  );
});

it.each([
  ["Science (chemistry)", "Science", "chemistry"],
  ["close combat: pole arm", "close combat", "pole arm"],
  ["science chemistry", "science", "chemistry"],
  ["science", "science", undefined],
  ["Blaster: heavy pistol", "Blaster: heavy pistol", undefined],
])("reads %j as %j and the specialty %j", (name, skill, specialty) => {
  expect(splitSpecialty(name, ["science", "close-combat"])).toEqual({ skill, specialty });
});
