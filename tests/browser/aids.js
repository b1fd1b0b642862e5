import assert from "node:assert/strict";
import { contest, firstOf, sampler } from "./editions.js";
import { cellsOf, playing, playingInChromium, wrongFor } from "./player.js";

playingInChromium("Check says how many digits are wrong, not which", async (player) => {
  const [puzzle] = sampler().puzzles;
  await player.open(sampler());
  for (const cell of [0, 15]) await player.write(cell, wrongFor(puzzle, cell));
  await player.fill(puzzle, [6]);
  const before = await player.cells();
  await player.click("#check");
  assert.equal(await player.text("#message-text"), "2 digits are wrong.");
  assert.deepEqual(await player.cells(), before);
});

playingInChromium("a hint points at a mistake first", async (player) => {
  const [puzzle] = sampler().puzzles;
  await player.open(sampler());
  await player.write(6, wrongFor(puzzle, 6));
  await player.fill(puzzle, [12]);
  await player.click("#hint");
  assert.match(await player.text("#message-text"), /in r2c3 is wrong/);
  assert.deepEqual(await player.marked("target"), [6]);
  await player.press("Delete");
  assert.equal((await player.digits())[6], 0);
});

playing("a hint gives where to look, then the reason with its cells marked, then the digit", async (player) => {
  const puzzle = sampler().puzzles[firstOf.sudoku - 1];
  await player.open(sampler(), firstOf.sudoku);
  const before = await player.digits();
  await player.click("#hint");
  assert.notDeepEqual(await player.marked("caged"), []);
  assert.deepEqual(await player.marked("target"), []);

  await player.click("#hint-why");
  const [cell] = await player.marked("target");
  assert.notDeepEqual(await player.marked("key"), []);
  assert.doesNotMatch((await player.text("#message-text")).replace(/r\dc\d/, ""), /\d/);
  assert.deepEqual(await player.digits(), before);

  await player.click("#hint-digit");
  assert.deepEqual(
    await player.digits(),
    before.map((digit, at) => (at === cell ? puzzle.answer[cell] : digit)),
  );
  assert.ok((await player.text("#message-text")).includes(String(puzzle.answer[cell])));
  assert.equal(await player.text("#tally"), "Hints: 1");
});

playingInChromium(
  "hints alone finish a puzzle after moves made out of order, and their count is kept",
  async (player) => {
    const puzzle = sampler().puzzles[firstOf.killer - 1];
    await player.open(sampler(), firstOf.killer);
    const early = [35, 2, 16, 27];
    await player.fill(puzzle, early);
    for (let presses = 0; presses < 500 && !(await player.isSolved()); ++presses) await player.press("h");
    assert.deepEqual(await player.digits(), puzzle.answer);
    await player.reload();
    assert.equal(await player.text("#tally"), `Hints: ${36 - early.length}`);
    assert.doesNotMatch(await player.text("#message-text"), /best/);
  },
);

playingInChromium("What fits lists the digits and combinations that the grid still allows", async (player) => {
  const puzzle = sampler().puzzles[firstOf.kakuro - 1];
  await player.open(sampler(), firstOf.kakuro);
  const run = puzzle.runs.find(({ cells }) => cells.length === 2);
  const [first, second] = cellsOf(puzzle, run);
  const row = async () => {
    const [names, lists] = [await player.texts("#fits dt"), await player.texts("#fits dd")];
    return lists[names.indexOf(`${run.target} ${second === first + 1 ? "across" : "down"}`)].trim();
  };
  await player.select(first);
  await player.click("#show-fits");
  const pairs = [1, 2, 3, 4, 5, 6, 7, 8].filter((low) => run.target - low > low && run.target - low <= 9);
  assert.equal(await row(), pairs.map((low) => `${low}${run.target - low}`).join(" "));
  await player.fill(puzzle, [second]);
  await player.select(first);
  assert.equal(await row(), [puzzle.answer[first], puzzle.answer[second]].sort().join(""));
  assert.equal((await player.text("#fits dd")).trim(), String(puzzle.answer[first]));
});

playing("Solve asks first, and the answer that it shows is never saved", async (player) => {
  const [puzzle] = sampler().puzzles;
  await player.open(sampler());
  await player.click("#solve");
  await player.click("#cancel");
  assert.ok((await player.digits()).every((digit) => digit === 0));
  await player.click("#solve");
  await player.click("#agree");
  await player.reload();
  assert.deepEqual(await player.digits(), puzzle.answer);
  assert.equal(await player.isSolved(), false);
  const save = Object.values(await player.storage())
    .map((text) => JSON.parse(text))
    .find(({ entries }) => entries);
  assert.ok(save.entries.every((digit) => digit === 0));

  await player.click("#restart");
  await player.click("#agree");
  await player.fill(puzzle);
  assert.ok(await player.isSolved());
  assert.doesNotMatch(await player.text("#message-text"), /best/);
});

playingInChromium("Restart says so when it would clear Solved", async (player) => {
  await player.open(sampler());
  await player.click("#restart");
  assert.doesNotMatch(await player.text("#question"), /solved/);
  await player.click("#cancel");
  await player.fill(sampler().puzzles[0]);
  await player.click("#restart");
  assert.match(await player.text("#question"), /no longer be marked as solved/);
});

playing("the list shows chapters and progress, and finds the next unsolved of a size and level", async (player) => {
  const { puzzles } = sampler();
  await player.open(sampler(), 2);
  await player.fill(puzzles[1]);
  await player.click("#go-on");
  await player.arrive("Puzzle 3");
  await player.fill(puzzles[2], [0, 1]);
  await player.click("#open-list");
  assert.deepEqual(await player.texts("#groups h3"), ["Small Cages", "Cross Sums", "Summed Cages", "Classic"]);
  const items = await player.texts("#groups button");
  assert.equal(items[0], "Puzzle 1 Calcudoku · 4×4 · Hard Not started");
  assert.match(items[1], /Solved in \d+:\d\d$/);
  assert.match(items[2], /Filled: 2 of 16$/);
  await player.page.selectOption("#filter-size", "6×6");
  await player.page.selectOption("#filter-level", "Easy");
  await player.click("#next-unsolved");
  await player.arrive("Puzzle 6");
  await player.reload();
  assert.equal(await player.text("#heading"), "Puzzle 6");
});

playingInChromium("Help holds the rules and the forced combinations", async (player) => {
  await player.open(sampler(), firstOf.kakuro);
  await player.click("#open-help");
  assert.match(await player.text("#rules"), /may not repeat within a run/);
  const forced = await player.texts("#rules .chip");
  assert.deepEqual(forced.slice(0, 5), ["3: 12", "4: 13", "16: 79", "17: 89", "6: 123"]);
  await player.press(1, "Escape");
  assert.ok((await player.digits()).every((digit) => digit === 0));
});

playing("with no solutions the file holds no answer or hint, and the rules decide", async (player) => {
  const {
    html,
    puzzles: [puzzle],
  } = contest();
  const data = [...html.matchAll(/<script type="(?!module)[^>]*>(.*?)<\/script>/gs)].map((match) =>
    JSON.parse(match[1]),
  );
  assert.equal(data.length, 1);
  assert.deepEqual(Object.keys(data[0].puzzles[0]).sort(), [
    "cages",
    "cols",
    "group",
    "help",
    "id",
    "kind",
    "kindName",
    "layout",
    "level",
    "number",
    "rank",
    "rows",
  ]);
  await player.open(contest());
  for (const id of ["#check", "#hint", "#solve"]) assert.equal(await player.page.isVisible(id), false);
  await player.write(0, "h", wrongFor(puzzle, 0));
  await player.fill(puzzle, puzzle.open.slice(1));
  assert.equal(await player.text("#message-text"), "The grid is full, but a rule is broken.");
  await player.fill(puzzle, [0]);
  assert.ok(await player.isSolved());
});

playingInChromium("with no solutions, What fits goes with the other aids", async (player) => {
  await player.open(contest());
  assert.equal(await player.page.isVisible("#show-fits"), false);
  await player.page.dispatchEvent("#show-fits", "click");
  assert.equal(await player.text("#fits"), "");
});
