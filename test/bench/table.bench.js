import { gzipSync } from "node:zlib";
import { HEROES, openSheet, rollCheck, seat } from "../browser/support/play.js";
import { test } from "../browser/support/table.js";
import { weighHeap } from "./heap.js";

const HERO = HEROES["star-wars"];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const against = (large, small) => `${large.toFixed(2)} ms / ${small.toFixed(2)} ms = ${(large / small).toFixed(2)}`;

/** Copies a collection's first document until it holds `size`, and reloads, so that nothing is still being drawn. */
async function fillWith(table, page, name, size) {
  await page.evaluate(
    async ([name, size]) => {
      const [first] = game[name];
      const { _id, ...data } = first.toObject();
      await first.constructor.createDocuments(
        Array.from({ length: size - game[name].size }, () => structuredClone(data)),
      );
    },
    [name, size],
  );
  await table.reload(page);
  await table.settle();
}

test("what a player loads at start, and with the first sheet", async ({ table }) => {
  const player = await table.join("player1");
  const counted = new Set();
  const report = async (when) => {
    await table.settle();
    const urls = await player.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const fresh = urls.filter((url) => url.includes("/systems/wild-d6/") && !counted.has(url));
    for (const url of fresh) counted.add(url);
    const [scripts, templates] = [".mjs", ".hbs"].map((ending) => fresh.filter((url) => url.endsWith(ending)));
    let bytes = 0;
    for (const url of scripts) bytes += gzipSync(await (await player.request.get(url)).body()).length;
    console.log(
      `${when}: ${(bytes / 1000).toFixed(1)} kB gzip in ${scripts.length} scripts, ${templates.length} templates`,
    );
  };
  await report("At start");
  await openSheet(player, HERO);
  await report("With the first sheet");
});

test("the size of a sheet", async ({ table }) => {
  const sheet = await openSheet(await table.join("player1"), HERO);
  const skills = await sheet.locator(".d6-boxes :is(.d6-skill, .d6-rest) [data-action=roll]").count();
  const [inList, inAll] = [await sheet.locator(".d6-boxes *").count(), await sheet.locator("*").count()];
  console.log(`Elements for each of ${skills} skills: ${(inList / skills).toFixed(1)} in the skill list`);
  console.log(`With the header and every tab: ${(inAll / skills).toFixed(1)}`);
});

test("drawing a card in a long log", async ({ table }) => {
  const [gm] = await seat(table);
  await rollCheck(gm, HERO, "Dodge");
  const timeAt = async (size) => {
    await fillWith(table, gm, "messages", size);
    const times = await gm.evaluate(async () => {
      const newest = game.messages.contents.at(-1);
      const times = [];
      for (let run = 0; run < 21; run++) {
        const start = performance.now();
        for (let draw = 0; draw < 50; draw++) await newest.renderHTML();
        times.push((performance.now() - start) / 50);
      }
      return times;
    });
    return median(times);
  };
  const short = await timeAt(20);
  console.log(`A card among 2,000 messages / among 20: ${against(await timeAt(2000), short)}`);
});

test("preparing many actors", async ({ table }) => {
  const [gm] = await seat(table);
  await gm.evaluate(
    (name) => Actor.deleteDocuments(game.actors.filter((actor) => actor.name !== name).map(({ id }) => id)),
    HERO,
  );
  const timeAt = async (size) => {
    await fillWith(table, gm, "actors", size);
    // Each sample prepares 10,000 in all, so that garbage collection weighs on both sizes alike.
    const sample = ([passes, reads]) =>
      Array.from({ length: 21 }, () => {
        const start = performance.now();
        for (let pass = 0; pass < passes; pass++) {
          for (const actor of game.actors) {
            actor.prepareData();
            if (reads) actor.rating("dodge");
          }
        }
        return (performance.now() - start) / passes;
      });
    const timeOf = async (reads) => median(await gm.evaluate(sample, [10_000 / size, reads]));
    return { bare: await timeOf(false), read: await timeOf(true) };
  };
  const [few, many] = [await timeAt(100), await timeAt(1000)];
  console.log(`Preparing a world of 1,000 actors / of 100: ${against(many.bare, few.bare)}`);
  console.log(`And reading the ratings of every one: ${against(many.read, few.read)}`);
});

test("memory after opening a sheet 200 times", async ({ table }) => {
  const player = await table.join("player1");
  const browser = await player.context().newCDPSession(player);
  for (let opened = 50; opened <= 200; opened += 50) {
    await player.evaluate(async (name) => {
      const { sheet } = game.actors.getName(name);
      for (let run = 0; run < 50; run++) {
        await sheet.render({ force: true });
        await sheet.close({ animate: false });
      }
    }, HERO);
    const { data, code } = await weighHeap(browser);
    const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
    console.log(`After ${opened}: data ${data} kB, code ${code} kB, ${nodes} nodes, ${jsEventListeners} listeners`);
  }
});
