// The page's own modules, run without a browser over every puzzle of a large edition.
import assert from "node:assert/strict";
import { test } from "node:test";
import { unpackAnswer, unpackPhrases } from "../../templates/player/answer.js";
import { fitsAt } from "../../templates/player/fits.js";
import { findHint } from "../../templates/player/hints.js";
import { puzzlesOf } from "../../templates/player/packing.js";
import { bitOf, Rules } from "../../templates/player/rules.js";
import { contentsOf, run, volume } from "./editions.js";

async function unpack({ html, puzzles: printed }) {
  const puzzles = puzzlesOf(contentsOf({ html }));
  const phrases = await unpackPhrases(html.match(/id="phrases">(.*?)<\/script>/)[1]);
  const packed = [...html.matchAll(/class="answer">(.*?)<\/script>/g)];
  const answers = await Promise.all(packed.map((match) => unpackAnswer(match[1], phrases)));
  assert.deepEqual(
    answers.map(({ solution }) => solution),
    printed.map(({ answer }) => answer),
  );
  return puzzles.map((puzzle, index) => [new Rules(puzzle), answers[index]]);
}

let unpacked;
const everyPuzzle = () => (unpacked ??= unpack(volume()));

let seed = 8;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

/** Replays a hint on bare candidates: each step may use only the grid and the steps before it. */
function assertFollows(rules, solution, grid, steps) {
  const left = grid.map((digit, cell) => bitOf(digit) || rules.allowed(grid, cell));
  for (const { because, placed, remove, place, text } of steps) {
    assert.ok(placed.every((cell) => grid[cell]) && because.every(({ cell, digits }) => !(left[cell] & digits)), text);
    assert.equal(place >= 0, text === steps.at(-1).text);
    for (const { cell, digits } of remove) assert.ok((left[cell] &= ~digits) & bitOf(solution[cell]), text);
  }
}

test("at every level and in any order of play, a hint follows from the grid and finds a new digit", async () => {
  for (const [rules, answer] of await everyPuzzle()) {
    const grid = [...rules.givens];
    // A third of the puzzles are solved by hints alone, which takes them through their hardest steps.
    const straying = [0, 20, 80][rules.puzzle.number % 3];
    for (let open; (open = rules.white.filter((cell) => !grid[cell])).length > 0;) {
      let cell = open[below(open.length)];
      if (below(100) >= straying) {
        const steps = findHint(rules, answer, grid);
        cell = steps.at(-1)?.place;
        assert.ok(open.includes(cell), `no hint in puzzle ${rules.puzzle.number}`);
        assertFollows(rules, answer.solution, grid, steps);
        const isLast = (cells) => cells.filter((other) => !grid[other]).length === 1;
        if (rules.houses.some(isLast)) assert.equal(steps.length, 1, "a plain move comes first");
      }
      grid[cell] = answer.solution[cell];
    }
    assert.ok(rules.isFinished(grid));
  }
});

test("What fits always offers the right digit and combination, and no right digit breaks a rule", async () => {
  for (const [rules, { solution }] of await everyPuzzle()) {
    const grid = solution.map((digit, cell) => (below(3) === 0 ? digit : rules.givens[cell]));
    const { repeats, cages: broken } = rules.broken(grid);
    assert.equal(repeats.size + broken.size, 0);
    const cell = rules.white[below(rules.white.length)];
    const { digits, cages } = fitsAt(rules, grid, cell);
    assert.ok(digits.includes(solution[cell]));
    for (const { cage, combinations } of cages) {
      assert.ok(combinations.map(String).includes(String(cage.cells.map((at) => solution[at]).sort())));
    }
  }
});

test("a step's words are those that `explain` prints", async () => {
  const all = await everyPuzzle();
  for (const index of [45, 95, 145, 195]) {
    const texts = new Set(all[index][1].steps.map(({ text }) => text));
    const { steps } = JSON.parse(run(["explain", "-", "--json"], JSON.stringify(volume().puzzles[index])).stdout);
    assert.ok(steps.length > 40);
    for (const { text } of steps) assert.ok(texts.has(text), text);
  }
});
