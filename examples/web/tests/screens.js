// Every screen, at both sizes and in both themes: axe-core's rules hold, and everything fits.
// With SCREENSHOTS set to a folder, a picture of each is left there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { Finger, Mouse } from "./hands.js";
import { COUNTING, FIGHT, saved } from "./saves.js";
import { DESKTOP, open, PHONE } from "./tab.js";

for (const [size, device, Hand] of [
  ["phone", PHONE, Finger],
  ["desktop", DESKTOP, Mouse],
]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`every screen is accessible and fits: ${size}, ${colorScheme}`, async (t) => {
      const tab = await open(t, {
        ...device,
        colorScheme,
        reducedMotion: "reduce",
        save: "damaged",
      });
      const { page } = tab;
      const hand = new Hand(tab);

      async function check(screen) {
        const folder = process.env.SCREENSHOTS;
        if (folder)
          await page.screenshot({ path: join(folder, `${size}-${colorScheme}-${screen}.png`) });
        if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
        const faults = await page.evaluate(async () => {
          const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
          return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        });
        assert.deepEqual(faults, [], screen);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          device.viewport.width,
          screen,
        );
      }

      async function load(save) {
        await page.evaluate((save) => localStorage.setItem("weiqi", save), save);
        await tab.reload();
      }

      await check("banner");
      await hand.press("Dismiss");
      await check("opening");
      await load(saved(FIGHT));
      await hand.aim("E3");
      await check("preview");
      await hand.aim("C7");
      await hand.release();
      for (const [button, words] of [
        ["Tip", /^Tip/],
        ["Estimate", /^Estimate/],
        ["Pass", /pass anyway/],
      ]) {
        await hand.press(button);
        await tab.says(words);
        await check(button.toLowerCase());
      }
      for (const [button, screen] of [
        ["New game", "menu"],
        ["Help", "help"],
      ]) {
        await hand.press(button);
        await check(screen);
        await page.keyboard.press("Escape");
      }
      await load(COUNTING);
      await check("count");
      await hand.press("Done");
      await check("result");
      await load(saved(`${FIGHT} Q16 Q4 D16 R14`, { size: 19, streak: 1 }));
      await check("large");
    });
  }
}
