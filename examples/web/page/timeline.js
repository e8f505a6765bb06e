// The moves of a game that is being looked at, as a slider. A review draws the lead on it.

import { fill, find, html, set, svg } from "./dom.js";

/** @import { Timeline } from "./engine.js" */

/**
 * @typedef {object} Reader
 * @property {(moves: number) => void} goTo
 * @property {(isDown: boolean) => void} goToMistake
 * @property {() => void} goBack
 */

/** In pixels. A press this near to one of the worst moves is on it. */
const REACH = 12;
/** @type {Record<string, number | undefined>} How many moves each key goes on. */
const STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

export const slider = find("timeline", HTMLElement);
const track = find("track", HTMLElement);

/** @type {Timeline | undefined} */
let drawn;

/** @param {Timeline | undefined} timeline */
export function drawTimeline(timeline) {
  drawn = timeline;
  slider.hidden = timeline === undefined;
  if (timeline === undefined) return;
  const { shown, moves, leads, ends, mistakes } = timeline;
  const across = (/** @type {number} */ move) => `${(100 * move) / Math.max(moves, 1)}%`;
  const place = `Move ${shown} of ${moves}`;
  set(slider, { "aria-valuemax": moves, "aria-valuenow": shown, "aria-valuetext": place });
  fill(find("graph", HTMLElement), [leads, moves], () => graph(leads, moves));
  fill(find("dots", HTMLElement), [mistakes, leads], () =>
    mistakes.map((move) => dot(across(move), leads[move - 1])),
  );
  fill(find("captions", HTMLElement), [ends, place], () =>
    [place, ...ends].map((text) => html("span", {}, text)),
  );
  find("needle", HTMLElement).style.left = across(shown);
}

/**
 * Black's lead is filled in above the middle, and White's below it.
 * @param {number[]} leads
 * @param {number} moves
 */
function graph(leads, moves) {
  const heights = [leads[0] ?? 0, ...leads].map((lead, move) => `${move} ${-lead}`);
  const d = `M0 0L${heights.join("L")}V0z`;
  /** @type {(color: string, top: number) => SVGElement} */
  const half = (color, top) =>
    svg(
      "svg",
      { class: color, viewBox: `0 ${top} ${Math.max(moves, 1)} 1`, preserveAspectRatio: "none" },
      svg("path", { d }),
    );
  return [half("black", -1), half("white", 0)];
}

/** @type {(left: string, lead: number) => HTMLElement} */
function dot(left, lead) {
  const element = html("i");
  Object.assign(element.style, { left, top: `${50 - 50 * lead}%` });
  return element;
}

/** @param {Reader} reader */
export function listenToTimeline(reader) {
  /** @type {(event: PointerEvent, reach: number) => void} */
  function point({ clientX }, reach) {
    if (drawn === undefined) return;
    const { left, width } = track.getBoundingClientRect();
    const movesPerPixel = drawn.moves / width;
    const move = Math.max(clientX - left, 0) * movesPerPixel;
    const away = (/** @type {number} */ other) => Math.abs(other - move);
    const [nearest = Infinity] = drawn.mistakes.toSorted((one, other) => away(one) - away(other));
    reader.goTo(away(nearest) <= reach * movesPerPixel ? nearest : Math.round(move));
  }

  /** @type {number | undefined} Where the pointer went down, until it has slid away from there. */
  let pressedAt;
  slider.addEventListener("pointerdown", (event) => {
    slider.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
    point(event, REACH);
  });
  slider.addEventListener("pointermove", (event) => {
    if (!slider.hasPointerCapture(event.pointerId)) return;
    if (pressedAt !== undefined && Math.abs(event.clientX - pressedAt) < REACH / 2) return;
    pressedAt = undefined;
    point(event, 0);
  });

  addEventListener("keydown", (event) => {
    const { key } = event;
    // With Shift the keys are left to the board, so that a screen reader can go over its points.
    const isModified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    if (drawn === undefined || isModified || document.querySelector("dialog[open]")) return;
    const step = STEPS[key];
    if (step !== undefined) reader.goTo(Math.min(Math.max(drawn.shown + step, 0), drawn.moves));
    else if (key === "ArrowUp" || key === "ArrowDown") reader.goToMistake(key === "ArrowDown");
    else if (key === "Escape" && !event.repeat) reader.goBack();
    else return;
    event.preventDefault();
  });
}
