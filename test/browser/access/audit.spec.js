import { Audit } from "../support/audit.js";
import { button, dialogOf, seat } from "../support/play.js";
import { expect, test } from "../support/table.js";

test("the audit names a barrier, faint text, text that fits only as written, and what it never saw", async ({
  table,
}) => {
  const [gm] = await seat(table);
  const audit = new Audit([".d6-window p", ".d6-heal"]);
  await button(gm, "Hazard").click();
  await dialogOf(gm)
    .locator(".window-content")
    .evaluate((content) => {
      content.innerHTML = `<button type="button" style="height: 30px"></button>
      <button type="button" aria-label="Attack with Knife">Knife 3D</button>
      <p style="color: #222">Faint</p>
      <p style="width: 9ch; overflow: hidden; font-family: monospace">Narrowest</p>`;
    });
  await audit.check("spoiled", dialogOf(gm));
  expect(audit.faults).toEqual(
    [
      /overflows .* when longer/,
      /button-name in light/,
      /label-content-name-mismatch/,
      /color-contrast in dark/,
      /never audited: .d6-heal/,
    ].map((fault) => expect.stringMatching(fault)),
  );
});
