import { createBlank, startBuilding, tile } from "../browser/support/build.js";
import { button, seat } from "../browser/support/play.js";
import { expect, test } from "../browser/support/table.js";
import { camera, LOOKS, setScheme } from "./camera.js";

const PUBLISHED = { "builder-Template star-wars dark": "builder", "builder-Skills space-1889 light": "builder-1889" };
const STARTS = {
  "star-wars": { name: "Tavi Renn", template: "Jedi Apprentice", extra: "Powers" },
  "space-1889": { name: "Major Augustus Fairweather-Pym", template: "Army Officer", extra: "Traits" },
};

for (const look of LOOKS) {
  test(`builder, ${look.variant} ${look.scheme}`, async ({ table }) => {
    const shoot = camera(look, PUBLISHED);
    const { name, template, extra } = STARTS[look.variant];
    const [gm] = await seat(table, [], { variant: look.variant });
    await setScheme(gm, look.scheme);
    await createBlank(table, gm, name);
    const builder = await startBuilding(gm, name);
    await tile(builder, template).click();
    await expect(tile(builder, template)).toHaveAttribute("aria-pressed", "true");
    for (const step of ["Template", "Species", "Attributes", "Skills", extra, "Gear"]) {
      const tab = button(builder.getByRole("navigation"), step);
      await tab.click();
      await expect(tab).toHaveAttribute("aria-current", "step");
      if (step === "Skills")
        await builder
          .getByRole("button", { name: /^Raise/ })
          .nth(1)
          .click();
      await shoot(`builder-${step}`, builder);
    }
  });
}
