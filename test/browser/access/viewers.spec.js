import { openSheet, updateActor } from "../support/play.js";
import { action, auditGroup, auditTabs, close, createItems } from "./stage.js";

const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];
/** What is left of the narrower paper, A4, between the margins. */
const PAPER = { width: 703, height: 1000 };

/** Opens what would be printed in a page of its own. */
async function printOut(gm, paper, name) {
  const printed = gm.evaluate(
    () =>
      new Promise((resolve) => {
        const spy = ({ target }) => {
          if (target.id === "wild-d6-print") target.contentWindow.print = () => resolve(target.srcdoc);
        };
        document.addEventListener("load", spy, true);
      }),
  );
  const sheet = await openSheet(gm, name);
  await action(sheet, "printSheet").dispatchEvent("click");
  await paper.setContent(`<!doctype html><base href="${gm.url()}">${await printed}`);
  return paper.locator("body");
}

auditGroup("viewers", ["player1"], async ({ table, gm, player, hero, foe, beast, craft, audit, auditOnce }) => {
  const playerId = await player.evaluate(() => game.user.id);
  const items = await createItems(gm);
  for (const [role, level] of Object.entries({ owner: OWNER, observer: OBSERVER, limited: LIMITED })) {
    const ownership = { [playerId]: level };
    for (const name of [hero, foe, beast, craft]) await updateActor(gm, name, { ownership });
    await gm.evaluate(
      async (ownership) =>
        void (await Item.implementation.updateDocuments(game.items.map(({ id }) => ({ _id: id, ownership })))),
      ownership,
    );
    await table.settle();
    // A creature has an NPC's sheet, and the types of item differ only in their fields.
    const everything = [hero, craft, foe, beast].map((name) => [name, name]).concat(items);
    const oneOfEach = everything.filter(([name]) => [hero, craft, foe, "weapon", "craftWeapon"].includes(name));
    for (const [name, id] of process.env.ALL_LOOKS ? everything : oneOfEach) {
      const sheet = await openSheet(player, id);
      if (level === LIMITED) await auditOnce(`${name}, ${role}`, sheet);
      else await auditTabs(auditOnce, `${name}, ${role}`, sheet);
      await close(sheet);
    }
  }

  for (const name of [hero, craft]) {
    const paper = await gm.context().newPage();
    await paper.setViewportSize(PAPER);
    await paper.goto(new URL("systems/wild-d6/system.json", gm.url()).href);
    await audit(`${name}, printed`, await printOut(gm, paper, name));
  }
});
