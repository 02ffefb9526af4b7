import { describe, expect, it } from "vitest";
import { bandsOf } from "../../../src/rules/checks/difficulty.ts";
import { concentrationDice, keptUpDice, lightsaberDamage } from "../../../src/rules/force/kept-up.ts";
import { demandsOf, missingPrerequisites, neededFor, parseLevels } from "../../../src/rules/force/power.ts";

const bands = bandsOf(true);

it.each([
  ["", []],
  [" VERY easy ", [{ label: "", difficulty: "very-easy" }]],
  [
    "Up to 1 kg: 5; Time: noon: Heroic;",
    [
      { label: "Up to 1 kg", difficulty: "5" },
      { label: "Time: noon", difficulty: "heroic" },
    ],
  ],
])("reads the levels %j", (text, levels) => expect(parseLevels(text, bands)).toEqual(levels));

it.each(["Calm:", "Calm: soon"])("refuses the levels %j", (text) =>
  expect(() => parseLevels(text, bands)).toThrow(/not a difficulty/),
);

describe("the number that a power needs", () => {
  const needed = (sense, circumstances, resistance) => {
    const power = {
      control: {},
      alter: {},
      sense: { used: true, levels: [{ difficulty: "very-easy" }, { difficulty: "21" }], ...sense },
    };
    return neededFor(demandsOf(power, circumstances, bands)[0], resistance, bands);
  };

  it.each([
    [{}, {}, undefined, 5],
    [{ proximity: true, relationship: true }, { proximity: "planet", relationship: "friend" }, undefined, 25],
    [{}, { proximity: "planet" }, undefined, 5],
    [{}, { levels: { sense: 1 }, refusesDarkSide: true }, undefined, 31],
    [{ levels: [] }, {}, undefined, null],
    [{ opposed: true }, {}, undefined, null],
    [{ opposed: true }, {}, null, 5],
    [{ opposed: true, proximity: true }, {}, 11, 14],
  ])("%j used %j, resisted with %j, is %j", (sense, circumstances, resistance, number) => {
    expect(needed(sense, circumstances, resistance)).toBe(number);
  });
});

it("matches prerequisites by name, in any case", () => {
  expect(missingPrerequisites({ prerequisites: ["Life Sense", "Life Detection"] }, ["life  sense"])).toEqual([
    "Life Detection",
  ]);
});

describe("powers kept up", () => {
  const rating = (pips) => ({ pips, effects: [] });
  const up = [
    { name: "Saber", actions: 2, effect: "lightsaber-combat" },
    { name: "Calm", actions: 0, effect: "concentration" },
  ];
  const adept = {
    force: { up },
    ratings: new Map([
      ["sense", rating(7)],
      ["control", rating(9)],
    ]),
  };
  const pips = (parts) => parts.map((part) => part.pips);

  it("cost a die for each skill, and put sense on a lightsaber only", () => {
    expect(pips(keptUpDice(adept, { key: "dodge" }))).toEqual([-6]);
    expect(pips(keptUpDice(adept, { key: "lightsaber--soresu", parent: "lightsaber" }))).toEqual([7, -6]);
  });

  it.each([
    ["fight:2", "fight:2", []],
    ["fight:2", "fight:3", [-6]],
    ["", "", [-6]],
    [undefined, "fight:2", [-6]],
  ])("raised in round %j, cost in round %j: %j", (since, id, cost) => {
    const raised = { ...adept, force: { up: up.map((power) => ({ ...power, since })) }, round: { id } };
    expect(pips(keptUpDice(raised, { key: "dodge" }))).toEqual(cost);
  });

  it.each([
    ["lightsaber", undefined, [9]],
    ["lightsaber", -30, [-9]],
    ["lightsaber", 3, [3]],
    ["blaster", 9, []],
  ])("put control on %s damage, %j chosen", (skill, chosen, added) =>
    expect(pips(lightsaberDamage(adept, { skill }, chosen))).toEqual(added),
  );

  it("concentrate on a sole action", () =>
    expect([1, 2].map((actions) => pips(concentrationDice(adept, actions)))).toEqual([[12], []]));
});
