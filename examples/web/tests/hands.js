// The three ways to play. Each can `aim` at a point and `release` it, `tap` one, and `press` a button.

/** @import { Tab } from "./tab.js" */

class Hand {
  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
    this.page = tab.page;
  }

  /** @param {string} name */
  async tap(name) {
    await this.aim(name);
    await this.release();
  }
}

export class Finger extends Hand {
  #session;
  #isDown = false;

  async touch(type, touchPoints) {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
    this.#isDown = touchPoints.length > 0;
    // The page hears of a slide with its next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  slide(place) {
    return this.touch(this.#isDown ? "touchMove" : "touchStart", [place]);
  }

  async aim(name) {
    await this.slide(await this.tab.centre(name));
  }

  release() {
    return this.touch("touchEnd", []);
  }

  async press(label) {
    // The browser makes a click of a tap only after the finger has left.
    await this.page.evaluate(() => {
      globalThis.clicked = new Promise((done) =>
        addEventListener("click", () => done(), { once: true }),
      );
    });
    await this.tab.button(label).tap();
    await this.page.evaluate(() => globalThis.clicked);
  }
}

export class Mouse extends Hand {
  #isDown = false;

  async slide({ x, y }) {
    await this.page.mouse.move(x, y);
    if (!this.#isDown) await this.page.mouse.down();
    this.#isDown = true;
  }

  async aim(name) {
    await this.slide(await this.tab.centre(name));
  }

  release() {
    this.#isDown = false;
    return this.page.mouse.up();
  }

  press(label) {
    return this.tab.button(label).click();
  }
}

export class Keys extends Hand {
  async aim(name) {
    await this.page.keyboard.press("ArrowLeft");
    const from = await this.page.evaluate(() => document.activeElement.ariaLabel);
    const column = (text) => "ABCDEFGHJKLMNOPQRST".indexOf(text[0]);
    const row = (text) => parseInt(text.slice(1));
    await this.#walk(column(name) - column(from), "ArrowRight", "ArrowLeft");
    await this.#walk(row(name) - row(from), "ArrowUp", "ArrowDown");
  }

  async #walk(steps, forth, back) {
    for (let step = 0; step < Math.abs(steps); step++)
      await this.page.keyboard.press(steps > 0 ? forth : back);
  }

  release() {
    return this.page.keyboard.press("Enter");
  }

  async press(label) {
    await this.tab.button(label).waitFor();
    await this.page.keyboard.press(label[0].toLowerCase());
  }
}
