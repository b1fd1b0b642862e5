// Worksheets: each pupil sees their own puzzles, and nobody's level.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build, contentsOf, worksheets, writeBeside } from "./editions.js";
import { playing, playingInChromium } from "./player.js";

const sameSheet = (name, pupils) =>
  build(name, `kind: calcudoku\nsize: 4\ncount: 1\npupils: [${pupils}]\nsame-sheet: yes\n`);

test("a class's page holds no level, nor rules that would tell one", () => {
  const { puzzles, helps } = contentsOf(worksheets());
  assert.deepEqual(new Set(worksheets().puzzles.map(({ level }) => level)), new Set(["easy", "expert"]));
  assert.doesNotMatch(JSON.stringify(puzzles), /level|rank|easy|expert/i);
  assert.equal(new Set(helps.map((help) => JSON.stringify(help))).size, 1);
});

playing("a pupil chooses their name, and sees their own puzzles alone", async (player) => {
  await player.open(worksheets());
  assert.deepEqual(await player.texts("#names a"), ["Ada", "Ada (2)", "Bo", "Zoé Lune"]);
  assert.deepEqual(await player.cells(), []);
  await player.click("#names a", 2);
  await player.arrive("Puzzle 1");
  assert.equal(await player.text("#labels"), "Bo · Calcudoku · 4×4");
  await player.fill(worksheets().puzzles.find(({ pupil }) => pupil === "Bo"));
  assert.match(await player.text("#message-text"), /That is your best for this size\.$/);
  await player.click("#go-on");
  await player.arrive("Puzzle 2");
  await player.reload();
  assert.equal(await player.text("#heading"), "Puzzle 2");
  await player.click("#open-list");
  assert.equal(await player.text("#list-summary"), "Solved: 1 of 2");
  assert.doesNotMatch(await player.visibleText(), /Ada|Zoé|Level|Easy|Expert/);

  await player.click("#change-pupil");
  await player.page.waitForSelector("#names a");
  assert.deepEqual(await player.cells(), []);
});

playing("a link leads to a pupil, however it is typed, and to one of their puzzles", async (player) => {
  for (const [anchor, name, heading] of [
    ["Zoé-Lune", "Zoé Lune", "Puzzle 1"],
    ["zoe\u0301%20lune/2", "Zoé Lune", "Puzzle 2"],
    ["Ada-2", "Ada (2)", "Puzzle 1"],
  ]) {
    await player.open(worksheets(), anchor);
    assert.deepEqual(await player.texts("#heading, #labels"), [heading, `${name} · Calcudoku · 4×4`]);
  }
  await player.open(worksheets(), "Nobody%");
  assert.equal(await player.text("#class-title"), "Choose your name");
  await player.open(build("numbered", "kind: sudoku\nsize: 4\ncount: 2\npupils: 3\n"), 2);
  assert.equal(await player.text("#class-title"), "Choose your sheet");
  await player.click("#names a", 2);
  await player.arrive("Puzzle 2");
  assert.match(await player.text("#labels"), /^Sheet 3 /);
});

playingInChromium(
  "work on a shared sheet follows the pupil as others join, and Reset leaves the others'",
  async (player) => {
    const firstDigit = async (edition, name) => (await player.open(edition, name), (await player.digits())[0]);
    const before = sameSheet("joined", "Ada, Bo");
    for (const [digit, name] of ["Ada", "Bo"].entries()) {
      await player.open(before, name);
      await player.write(0, digit + 1);
    }
    const after = sameSheet("joined", "Abe, Bo, Ada");
    assert.doesNotMatch(after.messages, /warning/);
    for (const [digit, name] of ["Abe", "Ada", "Bo"].entries())
      assert.equal(await firstDigit(after, name), digit, name);
    for (const id of ["#open-settings", "#reset", "#agree"]) await player.click(id);
    await player.page.waitForFunction(() => !document.querySelector(".digit"));
    assert.deepEqual([await firstDigit(after, "Ada"), await firstDigit(after, "Bo")], [1, 0]);
  },
);

playingInChromium(
  "on a shared tablet, a class's work follows a new title but not another class's copy",
  async (player) => {
    const sheets = (name, title) => build(name, `title: ${title}\nkind: calcudoku\nsize: 4\npupils: 2\n`);
    const [first, second] = [sheets("5a", "Class 5a"), sheets("5b", "Class 5b")];
    assert.deepEqual(second.puzzles[0].cages, first.puzzles[0].cages);
    await player.open(first, "sheet-1");
    await player.write(0, 3);
    await player.open(second, "sheet-1");
    assert.equal((await player.digits())[0], 0);
    await player.open(sheets("5a", "Year 5"), "sheet-1");
    assert.equal((await player.digits())[0], 3);
  },
);

test("a build warns when a pupil's work on a shared sheet would be stranded, and only then", () => {
  sameSheet("renamed", "Ada, Chloe, Bo");
  assert.doesNotMatch(sameSheet("renamed", "Ada, Chloe").messages, /warning/);
  const renamed = sameSheet("renamed", "Ada, Chloé");
  assert.match(renamed.messages, /warning: work that Chloe saved.*\n.*filed by name/);

  // The same page as release 1.0 wrote it.
  const { puzzles, groups, id } = contentsOf(renamed);
  const byOrder = { id, groups, puzzles: puzzles.map(({ was, group }) => ({ id: was, group })) };
  const after = (page, pupils) => (writeBeside("out/renamed.html", page), sameSheet("renamed", pupils).messages);
  const earlier = `<script id="contents">${JSON.stringify(byOrder)}</script>`;
  assert.doesNotMatch(after(earlier, "Ada, Chloé, Bo"), /warning: work/);
  assert.match(after(earlier, "Ada, Bo, Chloé"), /warning: work that Chloé saved.*\n.*add new ones at the end/);
  assert.doesNotMatch(after('<p id="contents">Not ours</p>', "Ada"), /warning: work/);
});
