// The form for a new game, and the series.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Mouse } from "./hands.js";
import { saved, WALLS } from "./saves.js";
import { open } from "./tab.js";

test("each game has rules of its own, and can be played", async (t) => {
  const tab = await open(t);
  await tab.button("New game").click();
  const kinds = await tab.page.locator("option").allTextContents();
  await tab.button("Cancel").click();
  const rules = new Set();
  for (const Game of kinds) {
    await tab.start({ Game });
    rules.add(await tab.page.locator("#kind-rules").textContent());
    assert.ok((await tab.text("h1")).startsWith(Game));
    await new Mouse(tab).tap("C3");
    await tab.settled();
    assert.deepEqual(
      [await tab.points("black"), (await tab.points("white")).length],
      [["C3"], 1],
      Game,
    );
  }
  assert.equal(rules.size, 12);
});

test("the size, the strength, the colour and the handicap are as chosen", async (t) => {
  const tab = await open(t);
  await tab.start({ Board: "19×19", Strength: "3", "You play": "White", Handicap: "4" });
  assert.equal(await tab.text("h1"), "Go 19×19, Strength 3");
  assert.deepEqual(await tab.points("black"), ["D16", "D4", "Q16", "Q4"]);
  assert.match(await tab.text("#players [aria-current=true]"), /You.*Komi 0\.5/s);

  await tab.start({ Board: "13×13", Level: "Medium", Handicap: "None" });
  assert.equal(await tab.text("h1"), "Go 13×13, Medium");
  assert.equal((await tab.points("black")).length, 1);
  assert.ok(await tab.button("Undo").isDisabled());
});

test("the computer places a handicap that has no star points", async (t) => {
  const tab = await open(t);
  await tab.start({ Game: "Most Capture", "You play": "White", Handicap: "3" });
  assert.deepEqual([(await tab.points("black")).length, await tab.points("white")], [3, []]);
});

test("the form works by keys alone, and Esc leaves the game as it is", async (t) => {
  const tab = await open(t, { save: saved("C3 G7") });
  const type = async (...keys) => {
    for (const key of keys) await tab.page.keyboard.press(key);
  };
  await type("n", "Tab", "ArrowRight", "Escape");
  assert.deepEqual(await tab.points("black"), ["C3"]);
  await type("n", "Tab", "ArrowRight", "Tab", "ArrowRight", "Enter");
  assert.equal(await tab.text("h1"), "Go 13×13, Medium");
});

test("three wins in a row move the handicap", async (t) => {
  const tab = await open(t, { save: saved(`${WALLS} pass`, { dead: ["B5"], streak: 2 }) });
  await tab.button("Done").click();
  await tab.says(/three wins in a row/);
  await tab.button("Another game").click();
  await tab.settled();
  assert.equal(await tab.text("#facts"), "Handicap 1: Black starts\nSeries: you 3, computer 0");
  assert.match(await tab.text("#players li:last-child"), /You.*Komi 0\.5/s);
});
