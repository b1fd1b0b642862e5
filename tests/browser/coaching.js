// Reading a hint while playing on.
import assert from "node:assert/strict";
import { build, firstOf, outies, sampler } from "./editions.js";
import { phone, playing, playingInChromium } from "./player.js";

/** Takes hints until a page's title matches. */
async function hintUntil(player, pattern) {
  const title = await player.page.evaluate((source) => {
    const title = () => document.querySelector("#message-title").textContent;
    for (let left = 3000; left > 0 && !new RegExp(source).test(title()); --left)
      document.querySelector("#hint").click();
    return title();
  }, pattern.source);
  assert.match(title, pattern);
}

/** Takes hints until one leaves steps out. */
async function hintUntilCut(player) {
  await player.page.evaluate(() => {
    const isCut = () => document.querySelector("#hint-whole") && document.querySelector(".note.possible");
    for (let left = 3000; left > 0 && !isCut(); --left) document.querySelector("#hint").click();
  });
}

const struckOut = (player) =>
  player.page.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].flatMap((cell, at) =>
      [...cell.querySelectorAll(".struck")].map((note) => `${at}:${note.textContent}`),
    ),
  );

playingInChromium("a digit typed while a hint rings a cell goes in that cell", async (player) => {
  const puzzle = sampler().puzzles[firstOf.sudoku - 1];
  await player.open(sampler(), firstOf.sudoku);
  await player.fill(puzzle, puzzle.open.slice(-1));
  const before = await player.digits();
  await player.press("h");
  const [chosen] = await player.marked("selected");
  assert.equal(before[chosen], 0, "the cell that a digit would go in is shown, and is empty");
  await player.press("h");
  const [ringed] = await player.marked("target");
  await player.press(puzzle.answer[ringed]);
  before[ringed] = puzzle.answer[ringed];
  assert.deepEqual(await player.digits(), before);
});

playingInChromium(
  "a hint stays open while notes are written, and counts once until a digit changes",
  async (player) => {
    await player.open(sampler(), firstOf.kakuro);
    await player.press("h", "h");
    const text = await player.text("#message-text");
    const [cell] = await player.marked("caged");
    await player.write(cell, "Shift+Digit1", "Shift+Digit2", "Control+z");
    assert.equal(await player.text("#message-text"), text);
    assert.match((await player.cells())[cell].label, /notes 1,/);
    await player.press("Escape", "h");
    assert.equal(await player.text("#tally"), "Hints: 1");
  },
);

playingInChromium("a long hint pencils in what its key step rests on, and saves none of it", async (player) => {
  await player.open(sampler(), firstOf.kakuro);
  await hintUntilCut(player);
  assert.ok((await player.page.locator(".note.possible").count()) > 0);
  assert.ok((await player.cells()).some(({ label }) => label.includes("still possible")));
  await player.press("Escape");
  assert.equal(await player.page.locator(".note, #hint-whole").count(), 0);
});

playingInChromium(
  "when every step is asked for, the marks of earlier ones stay, and go when it closes",
  async (player) => {
    await player.open(sampler(), firstOf.kakuro);
    await hintUntilCut(player);
    await player.click("#hint-whole");
    assert.match(await player.text("#message-title"), /^Step 1 of/);
    let marks = await struckOut(player);
    assert.notDeepEqual(marks, []);
    for (const step of [2, 3]) {
      await player.press("h");
      const now = await struckOut(player);
      assert.ok(
        marks.every((mark) => now.includes(mark)),
        `step ${step}`,
      );
      marks = now;
    }
    await player.press("Escape");
    assert.deepEqual(await struckOut(player), []);
  },
);

playing("no double click or second Enter gives a digit away", async (player) => {
  await player.open(sampler(), firstOf.sudoku);
  const before = await player.digits();
  const boxAfter = async (id, ...keys) => (await player.press(...keys), player.page.locator(id).boundingBox());
  const [more, digit] = [await boxAfter("#hint-why", "h"), await boxAfter("#hint-digit", "h")];
  assert.ok(more.x + more.width <= digit.x, "Show the digit never comes up under the pointer");
  for (const twice of [
    () => player.page.dblclick("#hint-why"),
    // Firefox counts real clicks by the clock, so on a busy machine it would see two single ones.
    async () => {
      for (const detail of [1, 2]) await player.page.dispatchEvent("#hint", "click", { detail });
    },
    () => player.page.focus("#hint-why").then(() => player.press("Enter", "Enter")),
  ]) {
    await player.press("Escape", "h");
    await twice();
    assert.deepEqual(await player.digits(), before, String(twice));
    assert.equal((await player.marked("target")).length, 1);
  }
});

playingInChromium(
  "a double tap, which a touch screen may report as two clicks, gives no digit away, but a later tap does",
  async (player) => {
    const tapAt = (time) =>
      player.page.evaluate((value) => {
        const tap = Object.defineProperty(new MouseEvent("click", { detail: 1 }), "timeStamp", { value });
        document.querySelector("#hint").dispatchEvent(tap);
      }, time);
    await player.open(sampler(), firstOf.sudoku);
    const before = await player.digits();
    for (const time of [1000, 5000, 5200]) await tapAt(time);
    assert.deepEqual(await player.digits(), before);
    await tapAt(7000);
    assert.notDeepEqual(await player.digits(), before);
  },
  phone,
);

playing("a sum outlines its houses, and what sticks out of them looks different", async (player) => {
  await player.open(outies());
  await hintUntil(player, /Outies$/);
  const [house, outside] = [await player.marked("area"), await player.marked("outside")];
  assert.notDeepEqual(outside, []);
  assert.deepEqual(
    outside,
    (await player.marked("caged")).filter((cell) => !house.includes(cell)),
  );
  const { outlined, hatched } = await player.page.evaluate(() => {
    const cells = [...Array(81).keys()];
    const middleOf = (cell) => new DOMPoint((cell % 9) + 0.5, Math.floor(cell / 9) + 0.5);
    const outline = document.querySelector(".outlined");
    outline.style.fill = "red";
    const styleOf = (cell) => getComputedStyle(document.querySelectorAll("[role=gridcell]")[cell]);
    return {
      outlined: cells.filter((cell) => outline.isPointInFill(middleOf(cell))),
      hatched: cells.filter((cell) => styleOf(cell).backgroundImage !== "none"),
    };
  });
  assert.deepEqual({ outlined, hatched }, { outlined: house, hatched: outside });
});

playingInChromium("a children's hint calls cells by the letters that it shows in them", async (player) => {
  await player.open(build("young", "theme: children\nkind: killer\nsize: 6\ncount: 1\n"), 1);
  let lettered = 0;
  for (let turn = 0; turn < 12; ++turn) {
    await player.press("h");
    const text = await player.text("#message-text");
    const named = new Set([...text.matchAll(/quare\s([A-Z])\b/g)].map(([, letter]) => letter));
    assert.deepEqual((await player.texts(".letter")).sort(), [...named].sort(), text);
    assert.doesNotMatch(text, /r\dc\d|row \d, column|candidate/i);
    lettered += named.size;
  }
  assert.ok(lettered > 0);
});
