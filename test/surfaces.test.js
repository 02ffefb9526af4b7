import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { SURFACES } from "./browser/access/surfaces.js";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => name.replaceAll("\\", "/"));

/** The classes that draw templates, themselves or through a parent. */
function windowClasses() {
  const source = filesIn("src", ".ts").map((name) => readFileSync(`src/${name}`, "utf8"));
  const classes = [...source.join("\n").matchAll(/(abstract )?class (\w+) extends (\w+)/g)];
  const parents = new Map(classes.map(([, , name, parent]) => [name, parent]));
  const draws = (name) => name === "HandlebarsApplicationMixin" || (parents.has(name) && draws(parents.get(name)));
  return classes.filter(([, abstract, name]) => !abstract && draws(name)).map(([, , name]) => name);
}

it("every template and every window class is on the list of the access audit", () => {
  const templates = filesIn("templates", ".hbs").map((name) => name.replace(/\.hbs$/, ""));
  const listed = Object.values(SURFACES).flatMap((group) => Object.values(group).flat());
  expect(listed.sort()).toEqual([...templates, ...windowClasses()].sort());
});
