import { rollHitPoints } from "../../actions/hit-points.ts";
import { deletionOf } from "../../platform/core-version.ts";
import { t } from "../../platform/language.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { budgetOf } from "../../rules/creation/budget.ts";
import { startingPoints, trainingOf } from "../../rules/creation/character.ts";
import type { Draft, Holding } from "../../rules/creation/draft.ts";
import { Refusal } from "../../rules/refusal.ts";
import { addItems } from "../sheets/item-drops.ts";
import { itemAt } from "./catalog.ts";
import { type Progress, progressUpdate } from "./progress.ts";

async function sourceOf({ uuid, name, count }: Holding): Promise<object> {
  const item = await itemAt(uuid);
  if (!item) throw new Refusal("builderItemGone", { name });
  const source: object = item.pack ? game.items.fromCompendium(item) : item.toObject();
  const { quantity } = item.system as { quantity?: number };
  return quantity === undefined
    ? source
    : foundry.utils.mergeObject(source, { system: { quantity: quantity * count } });
}

/** The actor holds no species item, so it takes the effects themselves. */
async function addSpeciesEffects(actor: Actor.Implementation, { species }: Draft): Promise<void> {
  const effects = (await itemAt(species.uuid ?? ""))?.effects.filter(({ name }) => !actor.effects.getName(name)) ?? [];
  const sources = effects.map((effect) => ({ ...effect.toObject(), transfer: false }));
  if (sources.length) await actor.createEmbeddedDocuments("ActiveEffect", sources);
}

function systemUpdate({ person }: Actor.Implementation, draft: Draft): object {
  const ruleset = currentRuleset();
  const { attributes, skills } = trainingOf(draft, ruleset);
  const stale = Object.keys(person._source.training[ruleset.variant].skills).filter((key) => !(key in skills));
  const { money } = budgetOf(draft, ruleset);
  return {
    training: {
      [ruleset.variant]: { attributes, skills: { ...foundry.utils.deepClone(skills), ...deletionOf(stale) } },
    },
    species: draft.species.name || t("Builder.Human"),
    move: draft.species.move.min,
    droid: draft.species.droid,
    ...(ruleset.hasForce && { forceSensitive: draft.forceSensitive }),
    points: startingPoints(draft),
    money: { [ruleset.currency]: Math.max(0, money.total - money.spent) },
    // Any that were rolled came from the old attributes.
    ...(ruleset.combat.health === "hitPoints" && { hitPoints: { value: 0, max: 0 } }),
  };
}

/** A character with no picture of its own takes its template's, so that the party's tokens differ. */
async function portraitUpdate(actor: Actor.Implementation, template: string): Promise<object> {
  const { img } = (await itemAt(template)) ?? {};
  const plain = Actor.implementation.getDefaultArtwork({ name: actor.name, type: actor.type }).img;
  if (!img || actor.img !== plain) return {};
  return {
    img,
    ...(!actor.isToken && actor.prototypeToken.texture.src === plain && { prototypeToken: { texture: { src: img } } }),
  };
}

/** The draft goes last, and an item that is there already is skipped, so a finish that was cut short can be repeated. */
export async function finish(actor: Actor.Implementation, { draft, template }: Progress): Promise<void> {
  actor.requireOwner();
  const isNew = ({ name, type }: Holding): boolean =>
    !actor.items.some((own) => own.name === name && own.type === type);
  const sources = await Promise.all(draft.items.filter((item) => item.count && isNew(item)).map(sourceOf));
  if (sources.length) await addItems(actor, sources);
  await addSpeciesEffects(actor, draft);
  const portrait = await portraitUpdate(actor, template);
  await actor.update({ system: systemUpdate(actor, draft), ...portrait, ...progressUpdate(null) });
  if (currentRuleset().combat.health === "hitPoints") await rollHitPoints(actor);
}
