// A finger hides the point that it is on, so a loupe beside it shows that part of the board.

import { find, set, write } from "./dom.js";
import { place, STEP } from "./goban.js";

/** @import { View } from "./engine.js" */
/** @import { Aim } from "./points.js" */

/** What it shows across, in the drawing's units. */
const FIELD = 3 * STEP;
/** In pixels: from the point to the loupe's centre, and from there to its rim. */
const DISTANCE = 86;
const RADIUS = 48;

const loupe = find("loupe", HTMLElement);
const goban = find("goban", SVGSVGElement);

/**
 * @param {View} view
 * @param {Aim | undefined} aim
 */
export function drawLoupe(view, aim) {
  const isShown = aim?.by === "finger" && view.aiming;
  loupe.hidden = !isShown;
  if (!isShown) return;
  const { x, y } = place(view, aim.index);
  set(find("lens", SVGElement), { viewBox: `${x - FIELD / 2} ${y - FIELD / 2} ${FIELD} ${FIELD}` });
  set(loupe, { "data-tone": view.aboutAim ? view.tone : "plain" });
  write("loupe-name", view.points[aim.index].name);

  const [drawing, { width }] = [goban.viewBox.baseVal, goban.getBoundingClientRect()];
  const scale = width / drawing.width;
  let [left, top] = [(x - drawing.x) * scale, (y - drawing.y) * scale];
  // Above the finger; or where that would cover the message, on the side that has more room.
  if (top >= DISTANCE + RADIUS) top -= DISTANCE;
  else left += left < width / 2 ? DISTANCE : -DISTANCE;
  loupe.style.width = `${2 * RADIUS}px`;
  loupe.style.left = `${Math.min(Math.max(left, RADIUS), width - RADIUS)}px`;
  loupe.style.top = `${Math.max(top, RADIUS)}px`;
}
