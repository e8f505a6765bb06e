// The page of help.

import { fill, find, html } from "./dom.js";

/** @import { Help } from "./engine.js" */

/** @param {Help} help */
export function openHelp({ sections }) {
  fill(find("help-sections", HTMLElement), sections, () =>
    sections.flatMap(({ title, entries }) => [
      html("h3", {}, title),
      html(
        "ul",
        {},
        ...entries.map(([lead, rest]) => html("li", {}, html("b", {}, lead), " ", rest)),
      ),
    ]),
  );
  find("help", HTMLDialogElement).showModal();
}
