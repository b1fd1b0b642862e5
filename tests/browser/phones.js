// What must be on a phone's screen together, measured.
import assert from "node:assert/strict";
import { giants } from "./editions.js";
import { phone, playing } from "./player.js";

const screens = [
  { width: 390, height: 720 },
  { width: 375, height: 553 },
  { width: 720, height: 390 },
  { width: 553, height: 375 },
];

/** Runs in the page: takes some hints, and says what was out of view on any of their pages. */
function takeHints(count) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  // Both corners, as a finger would find them: not off the screen, scrolled out of a box or covered.
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const inset = Math.min(right - left, bottom - top) / 5;
    const hits = (x, y) => element.contains(document.elementFromPoint(x, y));
    return hits(left + inset, top + inset) && hits(right - inset, bottom - inset);
  };
  const faults = [];
  const filled = () => all(".digit").length;
  for (const goal = filled() + count; filled() < goal && faults.length === 0;) {
    document.querySelector("#hint").click();
    const text = document.querySelector("#message-text");
    const cells = all("[role=gridcell]:is(.area, .caged, .key, .target, [aria-selected=true], :has(.own))");
    const hidden = [...cells, ...all("#keypad button, #notes, #hint, #message-actions button")].filter(
      (element) => !isInView(element),
    );
    // Words that do not fit scroll, in a box of four lines at least.
    const words = text.parentElement;
    const room = words.clientHeight / parseFloat(getComputedStyle(text).lineHeight);
    if (!isInView(words) || (words.scrollHeight > words.clientHeight + 1 && room < 4)) hidden.push(words);
    if (document.documentElement.scrollWidth > visualViewport.width) hidden.push(document.documentElement);
    faults.push(...hidden.map((one) => `${one.id || one.textContent.slice(0, 20)} on "${text.textContent}"`));
  }
  return faults;
}

for (const print of ["ordinary", "large"]) {
  playing(
    `in ${print} print, a phone shows a hint's words and cells, the chosen cell and the keypad together`,
    async (player) => {
      for (const [number, count] of [
        [1, 10],
        [2, 4],
      ]) {
        await player.open(giants[print](), number);
        for (const screen of screens) {
          await player.page.setViewportSize(screen);
          const where = `puzzle ${number} at ${screen.width}×${screen.height}`;
          assert.deepEqual(await player.page.evaluate(takeHints, count), [], where);
        }
      }
    },
    phone,
  );
}

playing(
  "on a phone, the far corner of a large grid is in view with the keypad, and the list has most of the screen",
  async (player) => {
    const boxOf = (selector) => player.page.locator(selector).boundingBox();
    await player.open(giants.large(), 1);
    for (const [index, screen] of screens.entries()) {
      await player.page.setViewportSize(screen);
      const { open } = giants.large().puzzles[0];
      await player.write(index % 2 ? open[0] : open.at(-1));
      const [cell, frame] = [await boxOf("[aria-selected=true]"), await boxOf("#frame")];
      const isWithin = (inner, outer) =>
        inner.x >= outer.x - 1 &&
        inner.y >= outer.y - 1 &&
        inner.x + inner.width <= outer.x + outer.width + 1 &&
        inner.y + inner.height <= outer.y + outer.height + 1;
      assert.ok(cell.width >= 24 && isWithin(cell, frame), JSON.stringify(screen));
      for (const box of [cell, await boxOf("#controls")]) assert.ok(isWithin(box, { x: 0, y: 0, ...screen }));

      await player.click("#open-list");
      assert.ok((await boxOf("#groups")).height > screen.height * 0.55, JSON.stringify(screen));
      assert.ok(isWithin(await boxOf("#next-unsolved"), await boxOf("#list")));
      await player.press("Escape");
    }
  },
  phone,
);
