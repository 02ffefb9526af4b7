// Finds the replies to a card, and posts new ones.
import { D6Roll } from "../dice/d6-roll.ts";
import { animate, animateHere } from "../platform/dice-so-nice.ts";
import { type Audience, audienceOf, maySee, requireRollMode } from "../platform/roll-mode.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { type Reply, Thread } from "../rules/cards/thread.ts";
import { actorAt } from "./find-actors.ts";

export type Card = ChatMessage.OfType<Exclude<ChatMessage.SubType, "base" | "reply" | `${string}.${string}`>>;
type ReplyMessage = ChatMessage.OfType<"reply">;

/** Reply ids by card, so that drawing a card does not search the whole log. */
let index: Map<string, Set<string>> | undefined;

export function indexReply({ id, system }: ReplyMessage): void {
  if (id) index?.set(system.card, (index.get(system.card) ?? new Set<string>()).add(id));
}

function repliesTo({ id }: Card): ReplyMessage[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) if (message.is("reply")) indexReply(message);
  }
  const messages = [...(index.get(id ?? "") ?? [])].map((reply): ChatMessage.Implementation | undefined =>
    game.messages.get(reply),
  );
  return messages.flatMap((message) => (message?.is("reply") ? [message] : []));
}

/** Authorship is authority: a reply counts if a GM or an owner of its actor wrote it. History outlasts either. */
function isAuthorized({ author, system }: ReplyMessage): boolean {
  return !author || (actorAt(system.actor)?.testUserPermission(author, "OWNER") ?? true);
}

export function audienceOfMessage({ whisper, blind }: ChatMessage.Implementation): Audience {
  return { whisper: whisper.filter((id) => typeof id === "string"), blind };
}

export function threadOf(card: Card): Thread {
  const replies = repliesTo(card)
    .filter(isAuthorized)
    .map((message): Reply => {
      const { step, sequence, actor, choice, dice } = message.system;
      const seen = maySee(audienceOfMessage(message), message.author?.id ?? undefined);
      return { id: message.id ?? "", step, sequence, actor, choice, rolls: dice, seen };
    });
  const own = card.rolls.flatMap((roll) => (roll instanceof D6Roll ? [roll.record] : []));
  return new Thread(own, replies, card.system);
}

/** Exactly those who may read a message, as the audience for something that adds to it. */
export function readersOf(message: ChatMessage.Implementation): Audience {
  const { whisper, blind } = audienceOfMessage(message);
  const author = whisper.length && !blind && message.author?.id ? [message.author.id] : [];
  return { whisper: [...new Set([...whisper, ...author])], blind };
}

/** A reply is as secret as its author's roll mode, or else as its card. */
export function replyAudience(card: Card, rollMode?: string): Audience {
  const mode = requireRollMode(rollMode);
  // The others would wait for ever on an answer that not even a GM can see.
  return mode === "public" ? readersOf(card) : audienceOf(mode === "self" ? "gm" : mode);
}

export interface ReplyDraft {
  readonly step: string;
  readonly actor: string;
  readonly audience: Audience;
  readonly choice?: object;
  readonly rolls?: readonly D6Roll[];
}

export async function postReply(
  card: Card,
  { step, actor, audience, choice = {}, rolls = [] }: ReplyDraft,
): Promise<void> {
  const sequence = threadOf(card).nextSequence;
  const system = { card: card.id, step, sequence, actor, choice, dice: rolls.map(({ record }) => record) };
  // Blind dice never reach their roller's 3D dice. They travel with the reply, for the GMs' clients to show.
  const blindRolls = audience.blind ? rolls.map((roll) => JSON.stringify(roll)) : [];
  const flags: object = blindRolls.length ? { [SYSTEM_ID]: { blindRolls } } : {};
  await ChatMessage.implementation.create({ type: "reply", author: game.user.id, system, flags, ...audience });
  if (!audience.blind) for (const roll of rolls) animate(roll, audience.whisper);
}

/** Runs on every client for each new message. */
export function animateBlindReply(message: ChatMessage.Implementation): void {
  const { author, whisper } = message;
  const rolls = foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.blindRolls`) as string[] | undefined;
  if (!rolls || !author || !whisper.includes(game.user.id)) return;
  for (const json of rolls) animateHere(D6Roll.fromJSON(json), author);
}

/** The message that holds a step's roll: a reply, or the card itself. */
export function messageOfRoll(card: Card, step: string): ChatMessage.Implementation {
  const holder = threadOf(card).holderOf(step);
  return (holder && game.messages.get(holder.id)) ?? card;
}
