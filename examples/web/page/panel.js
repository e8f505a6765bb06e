// All that stands around the board: the players, the message, the buttons and the count.

import { fill, find, html, set, svg, write } from "./dom.js";
import { focusPoint } from "./points.js";

/** @import { ButtonView, Command, CountView, PlayerView, View } from "./engine.js" */

/** @type {Command | undefined} */
let lastPressed;

/**
 * @param {View} view
 * @param {(command: Command) => void} run
 */
export function drawPanel(view, run) {
  write("title", view.title);
  write("facts", view.facts.join("\n"));
  write("goal", view.goal);
  write("last-move", view.lastMove);
  write("message", view.message);
  set(find("commentary", HTMLElement), { "data-tone": view.tone });
  const { players, count } = view;
  fill(find("players", HTMLElement), [players, count?.totals], () =>
    players.map((one, index) => player(one, count?.totals[index])),
  );
  drawButtons(view.buttons, run);
  drawCount(count);
}

/**
 * Keeps the message's height while a pointer aims, or in large type the board would move under it.
 * @param {boolean} isHeld
 */
export function holdMessage(isHeld) {
  const box = find("commentary", HTMLElement);
  if (isHeld) box.style.height ||= `${box.getBoundingClientRect().height}px`;
  else box.style.height = "";
}

/** @param {number} progress From 0 to 1. */
export function drawProgress(progress) {
  find("progress", HTMLElement).style.setProperty("--progress", `${progress}`);
}

/**
 * @param {PlayerView} player
 * @param {string | undefined} total The points in the count, which then stand for all else.
 */
function player({ color, name, prisoners, komi, toPlay }, total) {
  const stone = svg("circle", { class: `stone ${color}`, r: 50 });
  const figures = total === undefined ? { Prisoners: prisoners, Komi: komi } : { Points: total };
  const has = Object.entries(figures)
    .filter(([, figure]) => figure !== undefined)
    .flatMap(([title, figure], index) => [
      `${index ? " · " : ""}${title} `,
      html("b", {}, `${figure}`),
    ]);
  return html(
    "li",
    { "aria-current": toPlay },
    svg("svg", { viewBox: "-50 -50 100 100", role: "img", "aria-label": color }, stone),
    html("span", { class: "name" }, name),
    html("span", { class: "has" }, ...has),
  );
}

/**
 * @param {ButtonView[]} buttons
 * @param {(command: Command) => void} run
 */
function drawButtons(buttons, run) {
  const row = find("buttons", HTMLElement);
  const focused = [...row.children].find((button) => button === document.activeElement);
  const commands = buttons.map(({ command }) => command);
  fill(row, commands, () => buttons.map((view) => button(view, run)));
  buttons.forEach(({ enabled, pressed }, index) => {
    set(row.children[index], { "aria-disabled": !enabled, "aria-pressed": pressed });
  });
  // The focus stays on its command if that is still offered, and else goes to the board.
  if (focused && !focused.isConnected) {
    const same = row.querySelector(`[data-command="${focused.getAttribute("data-command")}"]`);
    if (same instanceof HTMLElement) same.focus();
    else focusPoint();
  }
}

/**
 * @param {ButtonView} view
 * @param {(command: Command) => void} run
 */
function button({ command, label }, run) {
  const shape = svg("use", { href: `#icon-${command}` });
  const icon = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, shape);
  const attributes = { type: "button", "data-command": command, "aria-keyshortcuts": label[0] };
  const element = html("button", attributes, icon, label);
  element.onclick = ({ detail: clicks }) => {
    // A double tap on Done must not press the button that takes its place.
    if (clicks > 1 && command !== lastPressed) return;
    lastPressed = command;
    run(command);
  };
  return element;
}

/** @param {CountView | undefined} count */
function drawCount(count) {
  find("count", HTMLElement).hidden = count === undefined;
  if (count === undefined) return;
  const { rows, totals, verdict } = count;
  write("verdict", verdict);
  fill(find("count-rows", HTMLElement), rows, () =>
    rows.map(([item, points]) => line(item, points)),
  );
  fill(find("count-totals", HTMLElement), totals, () => [line("Total", totals)]);
}

/** @type {(item: string, points: string[]) => HTMLElement} */
const line = (item, points) =>
  html("tr", {}, html("th", { scope: "row" }, item), ...points.map((text) => html("td", {}, text)));
