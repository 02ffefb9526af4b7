import { actorAt, requireActor } from "../documents/find-actors.ts";
import { attempt, notify, say, t } from "../platform/language.ts";
import { assetPath } from "../platform/system.ts";
import { titleOf } from "../rules/checks/ratings.ts";
import { phrase } from "../rules/text.ts";

const CHECK_DRAG = "wild-d6.check";
const PUNCH_DRAG = "wild-d6.punch";
export const PUNCH_ICON = "icons/game/fist.svg";

/** One of ours, or Foundry's own for a document, which has a `uuid`. */
interface Drag {
  type?: string;
  actor?: string;
  key?: string;
  uuid?: string;
}

/** A macro that calls one function of the API for an actor. */
interface Shortcut {
  label: string;
  img: string;
  call: "clickSkill" | "clickWeapon";
  subject: string | null;
}

type Click = { shiftKey?: boolean };

function startDrag(event: DragEvent, drag: Drag): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
}

export function startCheckDrag(event: DragEvent, actor: Actor.Implementation, key: string): void {
  startDrag(event, { type: CHECK_DRAG, actor: actor.uuid, key });
}

export function startPunchDrag(event: DragEvent, actor: Actor.Implementation): void {
  startDrag(event, { type: PUNCH_DRAG, actor: actor.uuid });
}

/** What a hotbar macro calls. It behaves as a click on the sheet does, and explains a refusal instead of throwing. */
export async function clickSkill(uuid: string, skill: string, event?: Click): Promise<void> {
  const { promptCheck } = await import("../dialogs/prompt-check.ts");
  await attempt(() => promptCheck({ shiftKey: event?.shiftKey === true }, requireActor(uuid), skill));
}

/** The same for an attack, with a weapon's id, or null for a punch. */
export async function clickWeapon(uuid: string, weapon: string | null, event?: Click): Promise<void> {
  const { promptAttack } = await import("../dialogs/prompt-attack.ts");
  await attempt(() => promptAttack({ shiftKey: event?.shiftKey === true }, requireActor(uuid), weapon));
}

/** The `hotbarDrop` hook. It must return false at once, and make the macro afterwards. */
export function onHotbarDrop(_bar: unknown, data: object, slot: number | string): boolean {
  const { type, actor: holder = "", key = "", uuid = "" } = data as Drag;
  const assign = (owner: string, shortcut: (actor: Actor.Implementation) => Shortcut): false => {
    void attempt(() => assignMacro(owner, shortcut, Number(slot)));
    return false;
  };
  if (type === CHECK_DRAG) return assign(holder, (actor) => skillShortcut(actor, key));
  if (type === PUNCH_DRAG) return assign(holder, () => attackShortcut());
  const [owner = "", id = ""] = uuid.split(".Item.");
  const item = type === "Item" ? actorAt(owner)?.items.get(id) : undefined;
  const isWeapon = item?.type === "weapon" || item?.type === "craftWeapon";
  return isWeapon ? assign(owner, () => attackShortcut(item)) : true;
}

function skillShortcut(actor: Actor.Implementation, key: string): Shortcut {
  const label = say(titleOf(actor.rating(key), actor.person.ratings));
  return { label, img: assetPath("icons/game/perspective-dice-six-faces-six.svg"), call: "clickSkill", subject: key };
}

function attackShortcut(item?: Item.Implementation): Shortcut {
  const label = item?.name ?? t("Attack.Unarmed");
  return { label, img: item?.img ?? assetPath(PUNCH_ICON), call: "clickWeapon", subject: item?.id ?? null };
}

async function assignMacro(
  uuid: string,
  shortcut: (actor: Actor.Implementation) => Shortcut,
  slot: number,
): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor) return notify("warn", phrase("Hotbar.NotInWorld"));
  if (!game.user.can("MACRO_SCRIPT")) return notify("warn", phrase("Hotbar.NoScripts"));
  const { label, img, call, subject } = shortcut(actor);
  const name = t("Dialog.Title", { name: actor.alias, skill: label });
  const command = `await game.system.api.${call}(${JSON.stringify(uuid)}, ${JSON.stringify(subject)}, scope.event);`;
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command) ??
    (await Macro.implementation.create({ name, type: "script", command, img }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
