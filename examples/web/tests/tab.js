// A page in the browser, as the tests use it. Any error in its console fails the test.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { launch, serve } from "./rig.js";
import { alternating } from "./saves.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Only a test that fails waits this long. */
const PATIENCE = 12_000;

export const server = await serve();
const browser = await launch();
after(async () => {
  await browser.close();
  server.stop();
});

/**
 * Runs in the page. Puts the presses `gap` milliseconds apart on their events' clock, whatever time
 * really passes. So no test waits for a double tap to be over, or fails on a slow machine.
 */
function pacePresses() {
  let time = 0;
  globalThis.gap = 2000;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (time += globalThis.gap), true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => time });
}

/**
 * Opens the page in a new profile, which lasts for the test.
 * @param {import("node:test").TestContext} t
 * @param {{ save?: string, seed?: number, before?: () => void } & import("playwright-core").BrowserContextOptions} options
 *   `before` runs in the page before its own scripts. `seed` decides the computer's play.
 */
export async function open(t, { save, before, seed = 0, ...device } = {}) {
  const localStorage = save === undefined ? [] : [{ name: "weiqi", value: save }];
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(server.url).origin, localStorage }],
  };
  const context = await browser.newContext({ ...DESKTOP, ...device, storageState });
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript((seed) => (Math.random = () => seed / 2 ** 32), seed);
  await context.addInitScript(pacePresses);
  if (before) await context.addInitScript(before);
  const faults = [];
  context.on(
    "console",
    (line) => ["error", "warning"].includes(line.type()) && faults.push(line.text()),
  );
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on(
    "request",
    (request) => request.url().includes(server.url) || faults.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return Tab.of(context);
}

export class Tab {
  /** @param {import("playwright-core").BrowserContext} context */
  static async of(context) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(server.url);
    await tab.page.getByRole("grid").waitFor();
    return tab;
  }

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  async reload() {
    await this.page.reload();
    await this.page.getByRole("grid").waitFor();
  }

  /** @param {string} save */
  async load(save) {
    await this.page.evaluate((save) => localStorage.setItem("weiqi", save), save);
    await this.reload();
  }

  /**
   * Gives the game on the board these moves, in place of its own or `after` them.
   * @param {string} moves
   * @param {string} first The colour of the first.
   */
  async setMoves(moves, first = "black", { after = false } = {}) {
    const save = JSON.parse((await this.stored()).weiqi);
    const [game, given] = [save.v1.game.v1, alternating(moves, first)];
    // The computer may have answered already.
    const lastOwn = game.moves.findLastIndex(([color]) => color !== first);
    const earlier = after ? game.moves.slice(0, lastOwn + 1) : [];
    Object.assign(game, { moves: [...earlier, ...given.moves], turn: given.turn });
    await this.load(JSON.stringify(save));
  }

  /** @param {number} gap The milliseconds between presses from now on. */
  pace(gap) {
    return this.page.evaluate((gap) => (globalThis.gap = gap), gap);
  }

  /** The games on offer. */
  async kinds() {
    await this.button("New game").click();
    const kinds = await this.page.locator("option").allTextContents();
    await this.button("Cancel").click();
    return kinds;
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} name Such as "C3". */
  point(name) {
    return this.page.locator(`[aria-label^="${name}, "]`);
  }

  /** @param {string} name */
  async centre(name) {
    const { x, y, width, height } = await this.point(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** @param {"black" | "white" | "empty"} contents */
  async points(contents) {
    const found = this.page.locator(`[aria-label$=", ${contents}"]`);
    return found.evaluateAll((points) =>
      points.map((point) => point.ariaLabel.split(",")[0]).sort(),
    );
  }

  /** @param {string} words The points whose description has them. */
  async marked(words) {
    const found = this.page.locator(`[aria-description*="${words}"]`);
    return found.evaluateAll((points) =>
      points.map((point) => point.ariaLabel.split(",")[0]).sort(),
    );
  }

  /** Every point's label and description. */
  board() {
    const labels = (points) => points.map((point) => `${point.ariaLabel} ${point.ariaDescription}`);
    return this.page.locator("#points button").evaluateAll(labels);
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** @param {RegExp} words Waits until the message has them. */
  async awaitMessage(words) {
    await this.page.locator("#message").filter({ hasText: words }).waitFor();
  }

  /** Waits until the computer has nothing to do, and returns the message. */
  async settled() {
    await this.page
      .locator("#message")
      .filter({ hasNotText: /is thinking|Looking/ })
      .waitFor();
    return this.text("#message");
  }

  /** The count's table, as Black's and White's points for each item. */
  async count() {
    const cells = (rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent));
    await this.page.locator("#count").waitFor();
    const [items, black, white] = await this.page.locator("#count tr").evaluateAll(cells);
    const column = (item, index) => [item, [Number(black[index]), Number(white[index])]];
    return Object.fromEntries(items.map(column).slice(1));
  }

  /** @param {Record<string, string>} choices By the titles of the form's rows. */
  async start({ Game, ...choices }) {
    await this.button("New game").click();
    if (Game) await this.page.getByRole("combobox", { name: "Game" }).selectOption(Game);
    for (const [row, name] of Object.entries(choices)) {
      await this.page
        .getByRole("radiogroup", { name: row })
        .getByRole("radio", { name, exact: true })
        .check();
    }
    await this.button("Start").click();
    return this.settled();
  }

  /** @param {string} button */
  async download(button) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
