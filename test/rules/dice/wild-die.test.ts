import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { averageOf } from "../../../src/rules/dice/distribution.ts";
import { WILD_RULES } from "../../../src/rules/dice/wild-die.ts";
import { scoreRoll } from "../../../src/rules/index.ts";

describe("scoreRoll", () => {
  it.each([
    ["lose-highest", 9, 3, 2, true],
    ["cancel-both", 8, 2, 2, true],
    ["complication", 14, 7, 3, true],
    ["none", 14, 7, 3, false],
  ])("prices a wild 1 under %s", (rule, pool, pair, alone, criticalFailure) => {
    const score = (ordinary) => scoreRoll({ ordinary, wild: [1], bonus: 2 }, rule);
    expect(score([4, 5, 2])).toEqual({ total: pool, exploded: false, criticalFailure });
    expect(score([4])).toEqual({ total: pair, exploded: false, criticalFailure });
    expect(score([])).toEqual({ total: alone, exploded: false, criticalFailure });
  });

  it.each([
    [[6, 6, 4], 16],
    [[6, 1], 7],
  ])("adds the chain %j as %i", (wild, total) => {
    expect(scoreRoll({ ordinary: [], wild, bonus: 0 }, "lose-highest")).toEqual({
      total,
      exploded: true,
      criticalFailure: false,
    });
  });

  it("does not explode without a wild die", () => {
    expect(scoreRoll({ ordinary: [3], wild: [6, 4], bonus: 0 }, "none")).toMatchObject({ total: 9, exploded: false });
  });

  it("loses only one of two equal highest dice", () => {
    expect(scoreRoll({ ordinary: [6, 6], wild: [1], bonus: 0 }, "lose-highest").total).toBe(7);
  });

  it.each([
    [{ ordinary: [7], wild: [2], bonus: 0 }, "none", /faces from 1 to 6/],
    [{ ordinary: [1], wild: 2, bonus: 0 }, "none", /faces from 1 to 6/],
    [{ ordinary: [], wild: [3, 4], bonus: 0 }, "lose-highest", /only after a 6/],
    [{ ordinary: [], wild: [3], bonus: 0 }, "drop", /not a wild die rule/],
  ])("refuses %j under %s", (faces, rule, reason) => expect(() => scoreRoll(faces, rule)).toThrow(reason));

  it("orders the costs, whatever the order of the dice", () => {
    const face = fc.integer({ min: 1, max: 6 });
    fc.assert(
      fc.property(fc.array(face), fc.integer({ min: 1, max: 5 }), fc.nat(9), (ordinary, wild, bonus) => {
        const totals = (dice) =>
          WILD_RULES.map((rule) => scoreRoll({ ordinary: dice, wild: [wild], bonus }, rule).total);
        const [loseHighest, cancelBoth, complication, none] = totals(ordinary);
        expect(totals(ordinary.toReversed())).toEqual(totals(ordinary));
        expect(cancelBoth).toBeLessThanOrEqual(loseHighest);
        expect(loseHighest < complication).toBe(wild === 1);
        expect([complication, none]).toEqual(Array(2).fill(ordinary.reduce((a, b) => a + b, wild + bonus)));
      }),
    );
  });
});

describe("averageOf", () => {
  it("gives the twelve averages of the reference table", () => {
    const averages = Array.from({ length: 12 }, (_, index) => averageOf({ dice: index + 1, bonus: 0 }, "lose-highest"));
    expect(averages).toEqual([4, 7, 10, 13, 17, 20, 24, 27, 31, 34, 38, 41]);
  });

  it("is 3.5 a die without a wild die", () => {
    for (let dice = 1; dice <= 20; dice++)
      expect(averageOf({ dice, bonus: 1 }, "none")).toBe(Math.floor(3.5 * dice) + 1);
  });
});
