import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildSystem } from "../../tools/build/system.js";
import { scratch, textsIn, tinyProject } from "./scratch.js";

async function build(changes, out = scratch()) {
  await buildSystem({ root: tinyProject(changes), out });
  return out;
}

const startOf = (files, ending) =>
  Object.entries(files).find(([path]) => path.startsWith("chunks/start-") && path.endsWith(ending))[1];

test("a build holds the code, the copied files, and only the fonts and icons that are named", async () => {
  const files = textsIn(await build());
  expect(Object.keys(files).filter((path) => !path.startsWith("chunks/"))).toEqual([
    "LICENSE",
    "fonts/exo-2-LICENSE.txt",
    "fonts/exo-2-latin-400-normal.woff2",
    "icons/game/spaceship.svg",
    "lang/en.json",
    "styles/wild-d6.css",
    "system.json",
    "templates/chat/card.hbs",
    "wild-d6.mjs",
  ]);
  expect(JSON.parse(files["system.json"])).toEqual({ id: "wild-d6", version: "1.2.3" });
  expect(files["styles/wild-d6.css"]).toContain("url(../fonts/exo-2-latin-400-normal.woff2)");
  expect(files["styles/wild-d6.css"]).not.toContain("@import");
  expect(files["icons/game/spaceship.svg"]).toMatch(/^<svg [^>]*width="512" height="512".*<path /s);
  expect(JSON.parse(startOf(files, ".mjs.map")).sources).toContain("../../src/main.ts");
});

test("minified classes keep their names, when two collide and in a lazy chunk", async () => {
  const cwd = await build();
  const script = 'import("./wild-d6.mjs").then(async (m) => console.log(...m.names, await m.lazyName()))';
  expect(execFileSync(process.execPath, ["-e", script], { cwd }).toString().trim()).toBe("WildDie WildDie LazyRoll");
  expect(startOf(textsIn(cwd), ".mjs")).not.toMatch(/\n\s| = /);
});

test.each([
  ["lang/en.json", "{", /en\.json is not valid JSON/],
  ["src/other.ts", '"icons/game/spaceshp.svg"', /src\/other.ts .*"spaceshp".*nearest name is "spaceship"/],
  ["styles/wild-d6.css", "a { src: url(../fonts/none.woff2) }", /font none\.woff2/],
  ["styles/wild-d6.css", "a { background: url(/systems/a.png) }", /route prefix/],
  ["styles/parts/fonts.css", "\n..a { color: red }", /fonts\.css:2/],
])("a fault in %s fails the build and keeps the last one", async (path, text, message) => {
  const out = scratch({ "wild-d6.mjs": "old" });
  await expect(build({ [path]: text }, out)).rejects.toThrow(message);
  expect(textsIn(out)).toEqual({ "wild-d6.mjs": "old" });
});

test("a build clears an earlier build, but refuses any other folder", async () => {
  const folder = scratch({ "built/wild-d6.mjs": "old", "built/stale.hbs": "", "mine/notes.txt": "keep" });
  expect(textsIn(await build({}, join(folder, "built")))).not.toHaveProperty(["stale.hbs"]);
  await expect(build({}, join(folder, "mine"))).rejects.toThrow(/neither empty nor an earlier build/);
  expect(textsIn(join(folder, "mine"))).toEqual({ "notes.txt": "keep" });
});
