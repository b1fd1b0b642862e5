// Unpacks what src/player/answer.cpp wrote for one puzzle.
import { range } from "./rules.js";

/**
 * @typedef {{cell: number, digits: number}} Candidates
 *
 * @typedef {object} Step One deduction of the C++ solver.
 * @property {number[]} placed It holds once these cells have their digits
 * @property {Candidates[]} because and these candidates are gone.
 * @property {Candidates[]} remove
 * @property {number} place The cell whose digit it finds, or -1.
 * @property {number} effort
 * @property {string} technique
 * @property {string} nudge
 * @property {string} lead For a placement, the sentence that gives its reason without its digit.
 * @property {string} text
 * @property {number[]} houses These three are what to mark: positions in `Rules.houses`,
 * @property {number[]} cages positions in `Puzzle.cages`,
 * @property {number[]} cells and the cells that the reason turns on.
 *
 * @typedef {{solution: number[], steps: Step[]}} Answer
 */

/** @param {number[]} strides */
function cellsOf(strides) {
  let cell = 0;
  return strides.map((stride) => (cell += stride));
}

/** @param {number[][]} groups */
function candidatesOf(groups) {
  return groups.flatMap(([digits, ...strides]) => cellsOf(strides).map((cell) => ({ cell, digits })));
}

/** @param {string} packed @returns {Promise<Answer>} */
export async function unpackAnswer(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { solution, steps: fields } = await new Response(stream).json();
  const steps = range(fields.text?.length ?? 0).map(
    (index) =>
      /** @type {Step} */ ({
        ...Object.fromEntries(Object.keys(fields).map((field) => [field, fields[field][index]])),
        placed: cellsOf(fields.placed[index]),
        because: candidatesOf(fields.because[index]),
        remove: candidatesOf(fields.remove[index]),
      }),
  );
  return { solution, steps };
}
