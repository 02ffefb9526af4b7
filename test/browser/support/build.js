import { expect } from "@playwright/test";
import { button, openSheet } from "./play.js";

export const builderOf = (page) => page.locator(".d6-builder");

/** The tile of a template or a species. */
export const tile = (builder, name) =>
  builder.getByRole("button").filter({ has: builder.page().getByText(name, { exact: true }) });

/** Opens the builder from the sheet of a blank character. */
export async function startBuilding(page, actorName) {
  await button(await openSheet(page, actorName), "Build this character").click();
  await expect(builderOf(page)).toBeVisible();
  return builderOf(page);
}

/** Three clicks, for a template that spends all of its dice. */
export async function buildFromTemplate(page, actorName, templateName) {
  const builder = await startBuilding(page, actorName);
  await tile(builder, templateName).click();
  await expect(tile(builder, templateName)).toHaveAttribute("aria-pressed", "true");
  await button(builder, "Finish").click();
  await expect(builder).toHaveCount(0);
}

/** Creates a blank character that every player owns. */
export async function createBlank(table, gm, name) {
  await gm.evaluate(
    async (name) => void (await Actor.implementation.create({ name, type: "character", ownership: { default: 3 } })),
    name,
  );
  await table.settle();
}
