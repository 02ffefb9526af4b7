import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  elderOf,
  isClosed,
  recordChange,
  refundPoint,
  reopened,
  replayed,
  standingReceipt,
  turnOf,
  undoChange,
} from "../../../src/rules/cards/receipts.ts";

const fresh = { values: { points: { character: 100, force: 1 } }, receipts: [], closedAt: 0 };
const cause = (time, step = "pay") => ({ card: `card-${time}`, step, time });
const pay = (books, why, cost = 1) =>
  recordChange(books, why, { points: { ...books.values.points, character: books.values.points.character - cost } });
const payAll = (times) => times.reduce((books, time) => pay(books, cause(time)), fresh);
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const edited = (books, points) => ({ ...books, values: { points: { ...books.values.points, ...points } } });

describe("a change", () => {
  it("comes with a receipt for what differs, and leaves the old books alone", () => {
    const changes = [{ group: "points", name: "character", before: 100, after: 99 }];
    expect(recordChange(fresh, cause(1), { points: { character: 99, force: 1 } }, { die: 4 })).toEqual({
      values: { points: { character: 99, force: 1 } },
      receipts: [{ ...cause(1), turn: 0, undone: false, changes, note: { die: 4 } }],
      closedAt: 0,
    });
    expect(fresh).toEqual({ values: { points: { character: 100, force: 1 } }, receipts: [], closedAt: 0 });
  });

  it("is known by its card and its step", () => {
    const stands = (why) => Boolean(standingReceipt(payAll([1]), why));
    expect([cause(1), cause(1, "other"), cause(2)].map(stands)).toEqual([true, false, false]);
  });

  it("starts a new turn after each undo, and only then", () => {
    let books = fresh;
    const turns = [pay, undoChange, pay, undoChange].map((act) => turnOf((books = act(books, cause(1))), cause(1)));
    expect(turns).toEqual([0, 1, 1, 2]);
    expect(books.receipts).toMatchObject([0, 1].map((turn) => ({ turn, undone: true })));
  });
});

describe("undo", () => {
  it.each([
    ["what was never applied", fresh, /nothing to undo/],
    ["what is undone already", undoChange(payAll([1]), cause(1)), /nothing to undo/],
    ["an overtaken change", payAll([1, 2]), /overtaken/],
    ["a value edited since", edited(payAll([1]), { character: 7 }), /changed since/],
    ["a change whose receipt was dropped", payAll(upTo(51)), /too old/],
  ])("refuses %s", (_, books, reason) => expect(() => undoChange(books, cause(1))).toThrow(reason));

  it("keeps an edit to another value", () => {
    expect(undoChange(edited(payAll([1]), { force: 4 }), cause(1)).values.points).toEqual({ character: 100, force: 4 });
  });

  it("unwinds any run of changes from the newest, across JSON", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 50, size: "max" }), (costs) => {
        const paid = costs.reduce((books, cost, index) => pay(books, cause(index + 1), cost), fresh);
        const stored = JSON.parse(JSON.stringify(paid));
        const undone = costs.reduceRight((books, _, index) => undoChange(books, cause(index + 1)), stored);
        expect(undone.values).toEqual(fresh.values);
      }),
    );
  });
});

describe("the last 50 receipts", () => {
  it("close nothing until one is dropped", () => expect(payAll(upTo(50)).closedAt).toBe(0));

  it("close every card as old as a dropped one", () => {
    const books = payAll(upTo(53));
    expect(books.receipts.map(({ time }) => time)).toEqual(upTo(53).slice(3));
    expect([cause(3), cause(2, "new"), cause(4, "new")].map((why) => isClosed(books, why))).toEqual([
      true,
      true,
      false,
    ]);
    expect(() => pay(books, cause(3))).toThrow(/too old/);
  });

  it("still undo an old card whose receipt is kept", () => {
    const books = payAll([999, ...upTo(50)]);
    expect(books.closedAt).toBe(999);
    expect(undoChange(books, cause(50)).values.points.character).toBe(50);
  });

  it("never let an applied step look open, whatever the clocks say", () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 51, maxLength: 120, size: "max" }),
        (times) => {
          let books = fresh;
          const applied = [];
          for (const why of times.map((time, index) => cause(time, `step-${index}`))) {
            if (isClosed(books, why)) continue;
            books = pay(books, why);
            applied.push(why);
          }
          expect(books.receipts).toHaveLength(50);
          expect(applied.filter((why) => !standingReceipt(books, why) && !isClosed(books, why))).toEqual([]);
        },
      ),
    );
  });
});

describe("a refund", () => {
  it("is an undo where that is possible", () => {
    expect(refundPoint(payAll([1, 2]), cause(2))).toEqual(undoChange(payAll([1, 2]), cause(2)));
  });

  it("keeps an edit by hand", () => {
    expect(refundPoint(edited(payAll([1]), { character: 7 }), cause(1)).values.points.character).toBe(8);
  });

  it("is made once", () => {
    expect(() => refundPoint(refundPoint(payAll([1, 2]), cause(1)), cause(1))).toThrow("nothing to undo");
  });

  it("may come in any order, and leaves the other changes fit to be undone", () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(upTo(8)), (refunds) => {
        const books = refunds.reduce((all, time) => refundPoint(all, cause(time)), payAll(upTo(8)));
        expect(books.values.points.character).toBe(92 + refunds.length);
        const rest = upTo(8).filter((time) => !refunds.includes(time));
        expect(rest.reduceRight((all, time) => undoChange(all, cause(time)), books).values).toEqual(fresh.values);
      }),
    );
  });
});

it("replays a lost receipt only on the values that it started from", () => {
  const [lost] = payAll([1]).receipts;
  expect(replayed(edited(fresh, { force: 3 }), lost)).toEqual({ points: { character: 99, force: 3 } });
  expect(replayed(payAll([2]), lost)).toBeUndefined();
});

describe("a change on a card that closes just after the click", () => {
  const books = payAll(upTo(50));
  const [late, elder] = [{ card: "slow clock", step: "pay", time: 1 }, elderOf(books)];
  const later = (start, count) => upTo(count).reduce((each, time) => pay(each, cause(100 + time), 0), start);

  it.each([1, 25])("can be written again if it was lost, after %i other changes", (count) => {
    const without = later(books, count);
    expect(isClosed(without, late)).toBe(true);
    expect(pay(reopened(without, late, elder), late).values.points.character).toBe(49);
  });

  it("is never written again once its receipt has been dropped", () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 80 }), (count) => {
        const now = later(pay(books, late), count);
        expect(Boolean(standingReceipt(now, late)) || isClosed(reopened(now, late, elder), late)).toBe(true);
      }),
    );
  });
});
