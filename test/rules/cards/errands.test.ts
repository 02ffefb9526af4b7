import { expect, it } from "vitest";
import { RESUME_MS, verdictOn } from "../../../src/rules/cards/errands.ts";
import { recordChange, undoChange } from "../../../src/rules/cards/receipts.ts";

const cause = { card: "card", step: "roll/point/0", time: 10 };
const unpaid = { values: { points: { character: 5 } }, receipts: [], closedAt: 0 };
const paid = recordChange(unpaid, cause, { points: { character: 4 } });
const refunded = undoChange(paid, cause);
const paidAgain = recordChange(refunded, cause, { points: { character: 4 } });
const closed = { ...unpaid, closedAt: 10 };

const spend = { user: "ann", actor: "hero", at: 0, receipt: paid.receipts[0], followed: false };
const undo = { ...spend, receipt: refunded.receipts[0] };
const note = { ...spend, posts: { whisper: [], blind: false } };
const followed = (errand) => ({ ...errand, followed: true });
const late = RESUME_MS + 1;

it.each([
  ["a payment that never arrived", spend, { books: unpaid }, "resume"],
  ["a payment without its die", spend, { books: paid }, "resume"],
  ["a die whose payment lost a race", followed(spend), { books: unpaid }, "resume"],
  ["a whole spend, which could still lose a race", followed(spend), { books: paid }, "resume"],
  ["a refund that lost a race", followed(undo), { books: paid }, "resume"],
  ["a refund whose die is still on the card", undo, { books: refunded }, "resume"],
  ["the same, bought again since", undo, { books: paidAgain }, "resume"],
  ["a Force Point without its card", note, { books: paid, hasCard: false }, "resume"],
  ["a spend that a GM has undone", spend, { books: refunded }, "drop"],
  ["a spend that was undone and made again", spend, { books: paidAgain }, "drop"],
  ["a spend on a card that was deleted", spend, { books: paid, hasCard: false }, "drop"],
  ["a Force Point whose card was deleted", followed(note), { books: paid, hasCard: false }, "drop"],
  ["an actor that is gone", spend, { books: undefined }, "drop"],
  ["a whole spend whose receipt was dropped", followed(spend), { books: closed }, "drop"],
  ["half a spend whose receipt was dropped", spend, { books: closed }, "tell"],
  ["half a spend, just in time", spend, { books: paid, now: RESUME_MS }, "resume"],
  ["half a spend, too late", spend, { books: paid, now: late }, "tell"],
  ["half a spend, after the clock was set back", spend, { books: paid, now: -late }, "tell"],
  ["a lost payment, too late", followed(spend), { books: unpaid, now: late }, "tell"],
  ["a lost refund, too late", followed(undo), { books: paid, now: late }, "tell"],
  ["a whole spend, long ago", followed(spend), { books: paid, now: late }, "drop"],
  ["a whole undo, long ago", followed(undo), { books: paidAgain, now: late }, "drop"],
])("judges %s", (_, errand, findings, verdict) => {
  expect(verdictOn(errand, { hasCard: true, now: 1000, ...findings })).toBe(verdict);
});
