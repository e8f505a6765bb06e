// Past games and their series, records from files, and the review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Mouse } from "./hands.js";
import { BLUNDER, COUNTING, GOLDEN, saved } from "./saves.js";
import { open, Tab } from "./tab.js";

/** The rows of the list, which is left open. */
async function pastGames(tab) {
  await tab.button("Past games").click();
  const rows = await tab.page.locator("#past-games p").allInnerTexts();
  return rows.map((row) => row.trim().replace(/\s*\n\s*/g, " / "));
}

async function openRecord(tab, name, contents) {
  if (await tab.page.locator("#past").isHidden()) await tab.button("Past games").click();
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.button("Open a record file").click(),
  ]);
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(contents),
  });
}

test("an unfinished game and its series can be had back after a new game", async (t) => {
  const tab = await open(t, { save: GOLDEN });
  const [board, facts] = [await tab.board(), await tab.text("#facts")];
  await tab.start({ Game: "Yi", Handicap: "None" });
  await tab.reload();
  const [row, ...others] = await pastGames(tab);
  assert.match(
    row,
    /^Japanese Go 13×13, Strength 4 \/ Unfinished, 3 moves \/ 20\d\d-\d\d-\d\d \d\d:\d\d$/,
  );
  assert.deepEqual(others, []);
  const { name, text } = await tab.download("Download");
  assert.match(name, /^japanese-go-13x13-20\d\d-\d\d-\d\d-\d{6}\.sgf$/);
  assert.match(text, /DT\[20\d\d-\d\d-\d\d\].*;W\[gg\]/s);

  await tab.button("Open").click();
  assert.deepEqual([await tab.board(), await tab.text("#facts")], [board, facts]);
  assert.deepEqual(Object.keys(await tab.stored()), ["weiqi"]);
});

test("a finished game is kept to look at, and each series for its settings", async (t) => {
  const tab = await open(t, { save: COUNTING });
  await tab.button("Done").click();
  await tab.start({ Board: "13×13" });
  assert.equal(await tab.text("#facts"), "");
  await tab.start({ Board: "9×9" });
  assert.equal(await tab.text("#facts"), "Series: you 1, computer 0");

  assert.match((await pastGames(tab)).join(), /^Go 9×9, Easy \/ You won by 2\.5 points \/ [^,]*$/);
  await tab.button("Open").click();
  await tab.awaitMessage(/^You win by 2\.5 points!/);
  assert.deepEqual(await tab.marked("dead"), ["B5"]);
  await tab.button("Back").click();
  assert.equal((await tab.points("empty")).length, 81);
});

test("a dialog that was open in a second tab drops no game", async (t) => {
  const one = await open(t);
  const two = await Tab.of(one.page.context());
  await two.button("New game").click();
  await new Mouse(one).tap("E5");
  await one.settled();
  const board = await one.board();
  await two.page.getByText("The unfinished game is kept").waitFor();
  await two.button("Start").click();
  await one.awaitMessage(
    /^A new game was started in another tab\. The one from here is under Past/,
  );
  await one.button("Past games").click();
  await one.button("Open").click();
  assert.deepEqual(await one.board(), board);
  await two.awaitMessage(/^Another game was opened in another tab/);

  await one.button("Resign").click();
  await two.awaitMessage(/^You resigned in another tab/);
  await one.button("Undo").click();
  await two.awaitMessage(/^The result was taken back in another tab/);
  await one.button("Undo").click();
  await two.awaitMessage(/^A move was taken back in another tab/);
});

test("a full storage deletes nothing, and saving goes on once there is room", async (t) => {
  const tab = await open(t, { save: GOLDEN });
  await tab.page.evaluate(() => {
    let filler = "";
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("weiqi-kept-1", filler + "x".repeat(length));
        filler += "x".repeat(length);
      } catch {
        // Less may still fit.
      }
    }
  });
  const keys = () => tab.page.evaluate(() => Object.keys(localStorage).sort());
  await tab.start({ Board: "9×9" });
  assert.match(await tab.text("#banner"), /storage is full/);
  assert.deepEqual(await keys(), ["weiqi", "weiqi-kept-1"]);
  assert.equal(await tab.page.evaluate(() => localStorage.getItem("weiqi")), GOLDEN);

  assert.match((await pastGames(tab)).join(), /^Japanese Go.*,A save that was kept aside/);
  for (const answer of ["dismiss", "accept"]) {
    assert.deepEqual(await keys(), ["weiqi", "weiqi-kept-1"]);
    tab.page.once("dialog", (dialog) => dialog[answer]());
    await tab.button("Delete").last().click();
  }
  assert.deepEqual(await keys(), ["weiqi", "weiqi-past-1"]);
  assert.ok(await tab.page.locator("#banner").isHidden());
});

test("the page asks the browser to keep its storage", async (t) => {
  // The script also runs in blank pages, which have no storage.
  const before = () =>
    Object.assign(navigator.storage ?? {}, { persist: async () => (globalThis.isAsked = true) });
  const tab = await open(t, { before });
  await new Mouse(tab).tap("E5");
  assert.ok(await tab.page.evaluate(() => globalThis.isAsked));
});

test("a record is stepped through, and played on from", async (t) => {
  const tab = await open(t, { save: saved("C3 G7", { streak: 1 }) });
  await openRecord(tab, "a.sgf", "(;SZ[13]PB[<b>Ann]PW[Bo]RE[W+T];B[dd];W[jj];B[jd];W[dj])");
  await tab.awaitMessage(/^White wins, because Black ran out of time/);
  assert.equal(await tab.text("#facts"), "<b>Ann (Black) and Bo (White)");
  await tab.page.keyboard.press("Home");
  await tab.button("Later").click();
  await tab.awaitMessage(/^At move 1 Black played D10/);
  await tab.button("Play on").click();
  await new Mouse(tab).tap("G7");
  await tab.settled();
  assert.deepEqual([await tab.points("white"), (await tab.points("black")).length], [["G7"], 2]);
  await tab.button("Resign").click();
  assert.equal(await tab.text("#facts"), "Practice, in no series");
  assert.match((await pastGames(tab)).join(), /^Go 9×9, Easy \/ Unfinished, 2 moves/);
});

test("records open in other formats and encodings, and as far as they are legal", async (t) => {
  const tab = await open(t);
  const gib =
    "\\HS\n\\[GAMEBLACKNAME=Kim (1D)\\]\n\\HE\n\\GS\nINI 0 1 0 &4\nSTO 0 2 1 15 3\nSTO 0 3 2 3 15\n\\GE\n";
  await openRecord(tab, "game.gib", gib);
  await tab.awaitMessage(/^At move 2 White played D4/);
  assert.equal((await tab.download("Download SGF")).name, "game.sgf");

  const name = Buffer.from([0x8f, 0x47, 0x8d, 0xf4]);
  const parts = ["(;CA[Shift_JIS]SZ[9]PB[", name, "];B[ee];W[cc];B[cc];W[gg])"];
  await openRecord(tab, "old.sgf", Buffer.concat(parts.map((part) => Buffer.from(part))));
  await tab.awaitMessage(/followed for 2 moves only.*move 3/s);
  assert.match(await tab.text("#facts"), /^秀策 \(Black\)/);

  for (const [contents, words] of [
    ["Dear Ann,", "cannot be opened as a game record"],
    [Buffer.alloc(17e6), "too large"],
  ]) {
    await openRecord(tab, "letter.txt", contents);
    await tab.page.locator("#past-trouble").getByText(words).waitFor();
  }
  assert.deepEqual(await tab.points("black"), ["E5"]);
});

test("the review draws the lead, and a tap shows the move and the better one", async (t) => {
  const tab = await open(t, { save: saved(BLUNDER) });
  await tab.button("Resign").click();
  await tab.button("Review").click();
  await tab.awaitMessage(/^At move 11 you played A1, which cost about \d+ points\. \w+, marked ★/);
  const [better] = await tab.marked("recommended");
  assert.match(await tab.text("#message"), new RegExp(`${better}, marked`));
  assert.equal(
    (await tab.page.locator("#graph path").first().getAttribute("d")).split("L").length,
    14,
  );

  const { x, y, width } = await tab.page.locator("#track").boundingBox();
  await tab.page.mouse.click(x + width / 12, y + 10);
  await tab.awaitMessage(/^At move 1 you played E5/);
  assert.deepEqual(await tab.points("white"), []);
  // Beside the red dot is near enough.
  await tab.page.mouse.click(x + (11 * width) / 12 - 10, y + 10);
  assert.deepEqual(
    [await tab.marked("last move"), await tab.marked("recommended")],
    [["A1"], [better]],
  );
  await tab.button("Back").click();
  await tab.awaitMessage(/you resigned/);
});

test("the review's keys work while the board has the focus, and Esc goes back", async (t) => {
  const tab = await open(t, { save: saved(BLUNDER) });
  const { keyboard } = tab.page;
  const shown = () => tab.page.locator("#timeline").getAttribute("aria-valuenow");
  await tab.button("Resign").click();
  await tab.point("E5").focus();
  await keyboard.press("r");
  await tab.awaitMessage(/^At move 11 you played A1/);
  for (const [key, move] of [
    ["Home", "0"],
    ["ArrowRight", "1"],
    ["PageDown", "11"],
    ["End", "12"],
    ["ArrowLeft", "11"],
    ["PageUp", "1"],
    ["Shift+ArrowRight", "1"],
  ]) {
    await keyboard.press(key);
    assert.equal(await shown(), move, key);
  }
  assert.match(await tab.page.evaluate(() => document.activeElement.ariaLabel), /^F5, /);

  // In a dialog, Esc only closes the dialog.
  await tab.button("Help").click();
  await keyboard.press("Escape");
  assert.ok(await tab.page.locator("#timeline").isVisible());
  await keyboard.press("Escape");
  await tab.page.locator("#timeline").waitFor({ state: "hidden" });
  await tab.awaitMessage(/you resigned/);
});

test("Back stops a long review", async (t) => {
  const tab = await open(t, { save: saved(`${BLUNDER} Q16 Q4 D16 R14`, { size: 19 }) });
  await tab.button("Resign").click();
  const [worker] = await Promise.all([
    tab.page.waitForEvent("worker"),
    tab.button("Review").click(),
  ]);
  await tab.awaitMessage(/^Going over the moves: [1-9]/);
  await Promise.all([worker.waitForEvent("close"), tab.button("Back").click()]);
});
