// One stretch of play by all clients at once.
import { setTimeout as wait } from "node:timers/promises";
import fc from "fast-check";
import { act, snapshot } from "./in-page.js";

const RELOAD_EVERY = Number(process.env.LOAD_RELOADS ?? 50);
const UNIFORM = fc.noBias(fc.integer({ min: 1, max: 999_999 })).map((whole) => whole / 1_000_000);

/** A seeded source of `count` uniform numbers at a time. */
export function uniforms(seed) {
  let calls = 0;
  return (count) => fc.sample(UNIFORM, { seed: seed * 1_000_003 + calls++, numRuns: count });
}

/** Cards are still built and bound, but not laid out or painted, which would take most of the time. */
export const blank = (page) => page.addStyleTag({ content: "body { display: none !important }" });

/** Returns what was done. The first page is the witness, and never reloads. */
export async function playBout(table, pages, { cast, old, actions, random }) {
  const log = [];
  const turns = Array.from({ length: actions }, (_, index) => ({
    draws: random(8),
    dice: random(41),
    pause: random(1)[0] * 200,
    reloads: index % RELOAD_EVERY === Math.floor(RELOAD_EVERY / 2),
  }));
  const play = async (page, seat) => {
    for (let turn = turns.shift(); turn; turn = turns.shift()) {
      log.push({ seat, ...(await page.evaluate(act, { cast, old, ...turn })) });
      const reloads = turn.reloads && seat;
      // A reload comes soon after the click, while its writes are still on their way.
      await wait(reloads ? turn.pause / 4 : turn.pause);
      if (!reloads) continue;
      await table.reload(page);
      await blank(page);
      log.push({ seat, command: "reload" });
    }
  };
  await Promise.all(pages.map(play));
  return log;
}

/** Waits until no client has a lost write left to repeat, and returns what each one holds. */
export async function atRest(table, pages, { cast: { uuids }, old }) {
  const read = (page) => page.evaluate(snapshot, { uuids, old });
  for (let before, now = ""; now !== before; now = await read(pages[0])) {
    before = now;
    await Promise.all(pages.map((page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 250)))));
    await table.settle();
  }
  return (await Promise.all(pages.map(read))).map((text) => JSON.parse(text));
}
