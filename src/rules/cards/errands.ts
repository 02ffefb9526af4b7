// A change to an actor and what follows it on a card are two writes, and a page can reload between them. So a browser
// notes each change as an errand until it is safe. Only that browser takes it up again, so none can race another's.
import { type Books, type Cause, isClosed, isEntered, type Receipt, reopened, turnOf } from "./receipts.ts";

/** After this long the table has played on, and may have put things right by hand. */
export const RESUME_MS = 120_000;

export interface Errand {
  readonly user: string;
  readonly actor: string;
  /** When it began, by the clock of the browser that holds it. */
  readonly at: number;
  /** The receipt that the actor should end up with. */
  readonly receipt: Receipt;
  /** A receipt from before it, for `reopened`. */
  readonly elder?: Cause;
  /** Whether its second write is done, or it has none. */
  readonly followed: boolean;
  /** Who may read its card, if the second write is the card itself. */
  readonly posts?: { whisper: string[]; blind: boolean };
  /** Which flow it belongs to, where its step does not tell. */
  readonly kind?: string;
}

export interface Findings {
  /** None if the actor is gone, or no longer this user's. */
  readonly books: Books | undefined;
  readonly hasCard: boolean;
  readonly now: number;
}

/** What to do with an errand that an earlier page left behind. */
export function verdictOn(errand: Errand, { books, hasCard, now }: Findings): "resume" | "tell" | "drop" {
  const { receipt, followed, posts, at, elder } = errand;
  const wasDeleted = !hasCard && (followed || !posts);
  if (!books || wasDeleted) return "drop";
  if (isClosed(reopened(books, receipt, elder), receipt)) return followed ? "drop" : "tell";
  if (!receipt.undone && turnOf(books, receipt) > receipt.turn) return "drop";
  if (Math.abs(now - at) <= RESUME_MS) return "resume";
  return followed && isEntered(books, receipt) ? "drop" : "tell";
}
