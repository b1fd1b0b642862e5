import assert from "node:assert/strict";
import { firstOf, sampler } from "./editions.js";
import { cellsOf, ownProfile, phone, playing, playingInChromium, wrongFor } from "./player.js";

playing("each kind is solved by keyboard alone", async (player) => {
  for (const number of Object.values(firstOf)) {
    const puzzle = sampler().puzzles[number - 1];
    await player.open(sampler(), number);
    await player.press("Tab", "Tab", "Tab", "Tab");
    const focused = () =>
      player.page.evaluate(() => [...document.querySelectorAll("[role=gridcell]")].indexOf(document.activeElement));
    // Sweep each row from its left end, then step down in a column that has a cell in the next row.
    let at = await focused();
    assert.equal(at, puzzle.open[0]);
    const walk = async (key) => (await player.press(key), (at = await focused()));
    for (const cell of puzzle.open) {
      const row = (of) => Math.floor(of / puzzle.cols);
      const goAlong = async (to) => {
        while (at !== to) await walk(at < to ? "ArrowRight" : "ArrowLeft");
      };
      while (row(at) < row(cell)) {
        await goAlong(
          puzzle.answer.findIndex((digit, of) => row(of) === row(at) && digit && puzzle.answer[of + puzzle.cols]),
        );
        await walk("ArrowDown");
      }
      await goAlong(cell);
      assert.equal(await player.isSolved(), false);
      await player.press(puzzle.answer[cell]);
    }
    assert.ok(await player.isSolved(), puzzle.kind);
  }
});

playing(
  "each kind is solved by pointer alone, with mouse and finger by turns",
  async (player) => {
    for (const number of Object.values(firstOf)) {
      const puzzle = sampler().puzzles[number - 1];
      await player.open(sampler(), number);
      for (const cell of puzzle.open) {
        const device = cell % 2 ? "mouse" : "finger";
        await player.select(cell, device);
        await player.click("#keypad button", puzzle.answer[cell] - 1, device);
      }
      assert.ok(await player.isSolved(), puzzle.kind);
      assert.deepEqual(await player.digits(), puzzle.answer);
    }
  },
  phone,
);

playingInChromium("a selected cell shows its houses, its cage or runs, and the copies of its digit", async (player) => {
  const killer = sampler().puzzles[firstOf.killer - 1];
  await player.open(sampler(), firstOf.killer);
  const copy = killer.answer.lastIndexOf(killer.answer[0]);
  await player.fill(killer, [copy, 0]);
  assert.deepEqual(await player.marked("area"), [0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 18, 24, 30]);
  assert.deepEqual(
    await player.marked("caged"),
    killer.cages.map((cage) => cellsOf(killer, cage)).find(([first]) => first === 0),
  );
  assert.deepEqual(await player.marked("same"), [0, copy]);

  const kakuro = sampler().puzzles[firstOf.kakuro - 1];
  await player.open(sampler(), firstOf.kakuro);
  const runs = kakuro.runs.map((run) => cellsOf(kakuro, run)).filter((cells) => cells.includes(kakuro.open[0]));
  assert.deepEqual(new Set(await player.marked("caged")), new Set(runs.flat()));
});

playing("a digit clears notes where it may not repeat, and undo and redo restore them", async (player) => {
  await player.open(sampler());
  const notes = async () =>
    (await player.cells()).filter((_, cell) => [0, 3, 12, 5].includes(cell)).map((cell) => cell.notes);
  await player.click("#notes");
  for (const cell of [3, 12, 5, 0]) await player.write(cell, 1, 2);
  await player.press("n", 2);
  assert.deepEqual(await notes(), ["", "1", "12", "1"]);
  await player.press("Control+z");
  assert.deepEqual(await notes(), ["12", "12", "12", "12"]);
  assert.equal((await player.digits())[0], 0);
  await player.click("#redo");
  assert.deepEqual(await notes(), ["", "1", "12", "1"]);
  await player.click("#undo");
  await player.press("Control+Shift+z");
  assert.equal((await player.digits())[0], 2);
  await player.write(5, "Shift+Digit4", "Shift+Digit1");
  assert.equal((await player.cells())[5].notes, "24");
});

playingInChromium("notes count towards nothing", async (player) => {
  const [puzzle] = sampler().puzzles;
  await player.open(sampler());
  await player.fill(puzzle, puzzle.open.slice(1));
  await player.write(0, "n", puzzle.answer[0]);
  assert.equal(await player.isSolved(), false);
  await player.press(wrongFor(puzzle, 0));
  await player.click("#check");
  assert.equal(await player.text("#message-text"), "No mistakes so far.");
  assert.deepEqual(await player.marked("broken"), []);
});

playing("there are four ways to erase, and none touches a given", async (player) => {
  const puzzle = sampler().puzzles[firstOf.sudoku - 1];
  await player.open(sampler(), firstOf.sudoku);
  const before = await player.digits();
  for (const erase of ["Backspace", "Delete", "3", () => player.click("#erase")]) {
    await player.write(puzzle.open[0], 3);
    assert.equal((await player.digits())[puzzle.open[0]], 3);
    await (typeof erase === "string" ? player.press(erase) : erase());
    assert.deepEqual(await player.digits(), before);
  }
  await player.press(7);
  await player.write(before.findIndex(Boolean), 1, 2, "Delete");
  assert.deepEqual(await player.digits(), before);
});

playingInChromium("a repeat and a missed total are marked at once, in words too", async (player) => {
  const puzzle = sampler().puzzles[firstOf.kakuro - 1];
  await player.open(sampler(), firstOf.kakuro);
  const run = cellsOf(puzzle, puzzle.runs[0]);
  await player.write(run[0], 1);
  await player.write(run[1], 1);
  assert.deepEqual(await player.marked("broken"), run.slice(0, 2));
  assert.match((await player.cells())[run[0]].label, /breaks a rule/);
  await player.press("Control+z", "Control+z");
  await player.fill(puzzle, run);
  assert.deepEqual(await player.marked("broken"), []);
  await player.write(
    run[0],
    [1, 2, 3, 4, 5, 6, 7, 8, 9].find((digit) => run.every((cell) => puzzle.answer[cell] !== digit)),
  );
  assert.deepEqual(await player.marked("broken"), run);
  assert.ok((await player.texts(".clue.broken")).includes(String(puzzle.runs[0].target)));
});

playingInChromium("wrong digits are marked and counted only if the player asks", async (player) => {
  const [puzzle] = sampler().puzzles;
  await player.open(sampler());
  await player.write(0, wrongFor(puzzle, 0));
  assert.deepEqual(await player.marked("wrong"), []);
  await player.choose("mistakes");
  await player.write(5, wrongFor(puzzle, 5));
  await player.fill(puzzle, [10]);
  assert.deepEqual(await player.marked("wrong"), [0, 5]);
  assert.equal(await player.text("#tally"), "Mistakes: 1");
});

playing(
  "sounds are off at first, and tell a note from a digit",
  async (player) => {
    await player.page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.pitches = [];
      OscillatorNode.prototype.start = function (time) {
        window.pitches.push(this.frequency.value);
        start.call(this, time);
      };
    });
    await player.open(sampler());
    await player.write(0, 1);
    await player.choose("sounds");
    await player.write(5, 2);
    await player.write(10, "Shift+Digit2");
    const pitches = await player.page.evaluate(() => window.pitches);
    assert.equal(pitches.length, 2);
    assert.notEqual(pitches[0], pitches[1]);
  },
  ownProfile,
);
