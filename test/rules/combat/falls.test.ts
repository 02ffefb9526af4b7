import { expect, it } from "vitest";
import { parseFall } from "../../../src/rules/combat/falls.ts";

it.each([
  ["12", 12],
  [" 12 M ", 12],
  ["4,5m", 5],
  ["10 yards", 9],
  ["30 ft.", 9],
  ["１２\u00a0meters", 12],
  ["0.1 km", 100],
])("reads %j as %i meters", (text, meters) => expect(parseFall(text)).toBe(meters));

it.each(["high", "-3", "10 floors", "1,000", "9".repeat(30)])("refuses %j", (text) => {
  expect(() => parseFall(text)).toThrow(/is not a height/);
});
