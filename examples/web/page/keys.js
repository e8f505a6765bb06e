// The keyboard: arrows on the board, and a letter for each button.

import { focusPoint, grid, indexOf, setCurrent, size } from "./points.js";

/** @import { Player } from "./points.js" */

/** @type {Record<string, [number, number] | undefined>} How far each key goes right, and down. */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** @param {Player} player */
export function listenToKeys(player) {
  grid.addEventListener("focusin", ({ target }) => {
    const index = indexOf(target);
    if (index !== undefined) setCurrent(index);
  });
  grid.addEventListener("keyup", ({ key, target }) => {
    const index = indexOf(target);
    if (key === "Tab" && index !== undefined) player.aim({ index, by: "keys" });
  });

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    const [step, from] = [STEPS[key], indexOf(target)];
    if (key === "Tab") {
      player.aim();
    } else if (step && (from !== undefined || key.startsWith("Arrow"))) {
      event.preventDefault();
      focusPoint(from === undefined ? undefined : moved(from, step));
      const index = indexOf(document.activeElement);
      if (index !== undefined) player.aim({ index, by: "keys" });
    } else if (/^[a-z]$/i.test(key) && !event.repeat) {
      const button = document.querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`);
      if (!(button instanceof HTMLElement)) return;
      // Or the letter would be typed into the form that it opens.
      event.preventDefault();
      button.click();
    }
  });
}

/**
 * @param {number} index
 * @param {[number, number]} step
 */
function moved(index, [right, down]) {
  const { width, height } = size();
  const column = Math.min(Math.max((index % width) + right, 0), width - 1);
  const row = Math.min(Math.max(Math.floor(index / width) + down, 0), height - 1);
  return row * width + column;
}
