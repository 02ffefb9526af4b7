// Foundry has no transactions. So an actor's tracked values are always written together with an array of receipts:
// a write that loses a race loses both, and its author can tell, and try again.
import { Refusal } from "../refusal.ts";

export const RECEIPTS_KEPT = 50;

/** Tracked values by group and name, such as `points.character`. */
export type Values = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** What a change is for. */
export interface Cause {
  readonly card: string;
  readonly step: string;
  /** The card's timestamp. */
  readonly time: number;
}

/** One application of a step, or the undoing of one. */
export interface Intent extends Cause {
  /** How often this step had been undone before. It tells a second application from the first. */
  readonly turn: number;
  /** An undone receipt stays, or its author would take it for lost and apply it again. */
  readonly undone: boolean;
}

export interface Receipt extends Intent {
  readonly changes: readonly {
    readonly group: string;
    readonly name: string;
    readonly before: unknown;
    readonly after: unknown;
  }[];
  /** What was applied, in the card's own terms, so that the card can tell when a correction has outdated it. */
  readonly note: object;
}

export interface Books {
  readonly values: Values;
  readonly receipts: readonly Receipt[];
  /** The newest card time among dropped receipts. Nothing can tell whether a card that old was applied. */
  readonly closedAt: number;
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function lastReceipt(
  { receipts }: Pick<Books, "receipts">,
  { card, step }: Omit<Cause, "time">,
): Receipt | undefined {
  return receipts.findLast((each) => each.card === card && each.step === step);
}

export function standingReceipt(books: Pick<Books, "receipts">, cause: Omit<Cause, "time">): Receipt | undefined {
  const receipt = lastReceipt(books, cause);
  return receipt?.undone ? undefined : receipt;
}

/** The turn that an application of this step belongs to: the standing one, or else the next. */
export function turnOf(books: Books, cause: Cause): number {
  const receipt = lastReceipt(books, cause);
  return receipt ? receipt.turn + Number(receipt.undone) : 0;
}

/** Whether the books hold this application or this undo, whatever came after it. */
export function isEntered(books: Books, intent: Intent): boolean {
  return intent.undone ? turnOf(books, intent) > intent.turn : (lastReceipt(books, intent)?.turn ?? -1) >= intent.turn;
}

export function isClosed(books: Pick<Books, "receipts" | "closedAt">, cause: Cause): boolean {
  return cause.time <= books.closedAt && !lastReceipt(books, cause);
}

/** A receipt to tell later whether newer ones can have been dropped. The newest may yet lose a race themselves. */
export function elderOf({ receipts }: Books): Cause | undefined {
  const elder = receipts[receipts.length >> 1];
  return elder && { card: elder.card, step: elder.step, time: elder.time };
}

/**
 * The books as a change sees them when it is written again. Its card may have closed since the click. But receipts are
 * dropped oldest first, so while one from before the click stands, a missing receipt was lost and not dropped.
 */
export function reopened(books: Books, cause: Cause, elder: Cause | undefined): Books {
  return elder && lastReceipt(books, elder) ? { ...books, closedAt: Math.min(books.closedAt, cause.time - 1) } : books;
}

export function recordChange(books: Books, cause: Cause, changed: Values, note: object = {}): Books {
  if (isClosed(books, cause)) throw new Refusal("cardClosed");
  const changes = Object.entries(changed).flatMap(([group, values]) =>
    Object.entries(values)
      .map(([name, after]) => ({ group, name, before: books.values[group]?.[name], after }))
      .filter(({ before, after }) => !same(before, after)),
  );
  const receipts = [...books.receipts, { ...cause, turn: turnOf(books, cause), undone: false, changes, note }];
  const dropped = receipts.splice(0, receipts.length - RECEIPTS_KEPT);
  const closedAt = Math.max(books.closedAt, ...dropped.map(({ time }) => time));
  return { values: withChanges(books.values, changes, "after"), receipts, closedAt };
}

/** Takes back only the newest change, and only while its values still stand. */
export function undoChange(books: Books, cause: Cause): Books {
  const receipt = standingReceipt(books, cause);
  if (!receipt) throw new Refusal(isClosed(books, cause) ? "cardClosed" : "nothingToUndo");
  if (!isNewest(books, receipt)) throw new Refusal("undoOvertaken");
  if (!holds(books, receipt, "after")) throw new Refusal("undoEdited");
  const receipts = books.receipts.map((each) => (each === receipt ? { ...each, undone: true } : each));
  return { ...books, values: withChanges(books.values, receipt.changes, "before"), receipts };
}

/** Gives a Character Point back even if other changes have come since: its die is off the card by then. */
export function refundPoint(books: Books, cause: Cause): Books {
  const receipt = standingReceipt(books, cause);
  if (!receipt || (isNewest(books, receipt) && holds(books, receipt, "after"))) return undoChange(books, cause);
  const place = books.receipts.indexOf(receipt);
  // Later receipts move with the count, so that they can still be undone.
  const receipts = books.receipts.map((each, index): Receipt => {
    if (index <= place) return each === receipt ? { ...each, undone: true } : each;
    const changes = each.changes.map((change) =>
      change.group === "points" && change.name === "character"
        ? { ...change, before: Number(change.before) + 1, after: Number(change.after) + 1 }
        : change,
    );
    return { ...each, changes };
  });
  const points = { ...books.values.points, character: Number(books.values.points?.character) + 1 };
  return { ...books, values: { ...books.values, points }, receipts };
}

/** The values with a lost receipt's changes made again. None if what it started from has changed since. */
export function replayed(books: Books, receipt: Receipt): Values | undefined {
  return holds(books, receipt, "before") ? withChanges(books.values, receipt.changes, "after") : undefined;
}

function isNewest({ receipts }: Books, receipt: Receipt): boolean {
  return receipt === receipts.findLast(({ undone }) => !undone);
}

function holds({ values }: Books, { changes }: Receipt, side: "before" | "after"): boolean {
  return changes.every((change) => same(values[change.group]?.[change.name], change[side]));
}

function withChanges(values: Values, changes: Receipt["changes"], side: "before" | "after"): Values {
  return changes.reduce(
    (all, change) => ({ ...all, [change.group]: { ...all[change.group], [change.name]: change[side] } }),
    values,
  );
}
