// Loads the engine, and ties the app to the page, the computer and the storage.
// Every change goes through `update`: the app is told, saved and drawn, and its question is asked.

import { showBanner } from "./banner.js";
import { Computer } from "./computer.js";
import { download, find } from "./dom.js";
import init, { App } from "./engine.js";
import { drawGoban } from "./goban.js";
import { listenToGuard } from "./guard.js";
import { openHelp } from "./help.js";
import { buttonFor, listenToKeys } from "./keys.js";
import { drawLoupe } from "./loupe.js";
import { drawMenu, openMenu } from "./menu.js";
import { drawPanel, drawProgress, holdMessage } from "./panel.js";
import { PastGames } from "./past.js";
import { listenToPointer } from "./pointer.js";
import { drawPoints, focusPoint } from "./points.js";
import { Store } from "./store.js";
import { drawTimeline, listenToTimeline } from "./timeline.js";

/** @import { Aim, Player } from "./points.js" */

/** After another tab has moved, it has this many milliseconds to make the computer's reply. */
const OTHER_TABS_TURN = 6000;

/** @param {WebAssembly.Module} module */
function play(module) {
  const app = new App(Math.random() * 2 ** 32);
  const store = new Store(app, showBanner);
  const computer = new Computer(module, {
    answer: (answer) => act(() => app.hear(answer)),
    progress: drawProgress,
    failure: fail,
  });
  const pastGames = new PastGames(store, {
    past: (entry) => update(() => app.openPast(entry.save) && store.forget(entry)),
    record: (name, bytes) => update(() => app.openRecord(name, bytes)),
  });
  /** @type {Aim | undefined} */
  let aim;
  let view = app.view();

  function draw() {
    view = app.view(aim?.index);
    holdMessage(aim !== undefined && aim.by !== "keys");
    drawGoban(view, aim);
    drawPoints(view);
    drawLoupe(view, aim);
    drawTimeline(view.timeline);
    drawPanel(view, (command) => press(() => app.run(command)));
  }

  /**
   * @template T
   * @param {() => T} change
   */
  function update(change) {
    store.catchUp();
    const result = change();
    store.save();
    draw();
    computer.ask(app.question(), { paced: view.replying, isReview: view.reviewing });
    if (view.timeline) drawProgress(view.timeline.progress ?? 0);
    return result;
  }

  /**
   * Updates the game on the board. What was meant for one that another tab has since changed is
   * dropped.
   * @param {() => void} change
   */
  function act(change) {
    if (view.timeline === undefined && store.catchUp()) follow();
    else update(change);
  }

  /** @param {() => void} change What a button does. */
  function press(change) {
    aim = undefined;
    act(change);
  }

  function follow() {
    aim = undefined;
    draw();
    drawMenu(app);
    const delay = view.replying ? OTHER_TABS_TURN : 0;
    computer.ask(app.question(), { delay, isReview: view.reviewing });
  }

  /** @type {Player} */
  const player = {
    aim(next) {
      const hasMoved = next?.index !== aim?.index || next?.by !== aim?.by;
      if (!hasMoved) return;
      aim = next;
      if (aim && aim.by !== "hover") app.dismiss();
      draw();
    },
    tap: (index) => press(() => app.tap(index)),
    enter(focused) {
      const shown = aim?.by === "keys" || view.aiming ? aim?.index : undefined;
      if (shown === undefined) return player.aim({ index: focused, by: "keys" });
      focusPoint(shown);
      // In the count the aim stays, so that Enter can change the mark back.
      (view.count ? act : press)(() => app.tap(shown));
    },
    run: (command) => press(() => app.runByKey(command)),
  };

  listenToGuard(buttonFor);
  listenToPointer(player);
  listenToTimeline({
    goTo: (moves) => update(() => app.goTo(moves)),
    goToMistake: (isDown) => update(() => app.goToMistake(isDown)),
    goBack: () => player.run("back"),
  });
  listenToKeys(player);
  // A page that comes back by the Back button has missed what happened meanwhile.
  for (const event of ["storage", "pageshow"]) {
    addEventListener(event, () => {
      if (store.catchUp()) follow();
      pastGames.draw();
    });
  }
  for (const [id, action] of Object.entries({
    "open-menu": () => openMenu(app, (menu) => update(() => app.start(menu))),
    "open-past": () => pastGames.show(),
    download: () => download(app.file()),
    "open-help": () => openHelp(app.help()),
  })) {
    find(id, HTMLElement).onclick = () => {
      player.aim();
      action();
    };
  }

  find("loading", HTMLElement).hidden = true;
  find("app", HTMLElement).hidden = false;
  store.open();
  update(() => {});
}

/** @param {unknown} error */
function fail(error) {
  find("failure", HTMLElement).hidden = false;
  console.error(error);
}

try {
  // Compiled once, for the page and for the workers. This way needs no media type from the server.
  const response = await fetch(new URL("engine_bg.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  play(module);
} catch (error) {
  fail(error);
}
