// Lays a hint out as pages: where to look, each reason with its cells marked, and last the digit.
import { cellName, say } from "./edition.js";
import { findHint, witnessesOf, wrongCells } from "./hints.js";
/** @import { Answer, Step } from "./answer.js" */
/** @import { Pointing } from "./board.js" */
/** @import { Rules } from "./rules.js" */

/**
 * @typedef {object} HintPage
 * @property {string} title
 * @property {string} text
 * @property {Pointing} pointing
 * @property {number} [select] A cell to go to.
 * @property {number} [digit] Turning to this page writes it there.
 */

/** @param {Rules} rules @param {Answer} answer @param {number[]} grid @param {number} selected @returns {HintPage[]} */
export function hintPages(rules, answer, grid, selected) {
  const { puzzle } = rules;
  const title = say("tools.hint");
  const wrong = wrongCells(grid, answer.solution);
  if (wrong.length > 0) {
    const cell = wrong.includes(selected) ? selected : wrong[0];
    const text = say("hint.mistake", { cell: cellName(puzzle, cell), digit: grid[cell] });
    return [{ title, text, pointing: { target: cell }, select: cell }];
  }

  const steps = findHint(rules, answer, grid);
  const last = steps.at(-1);
  if (!last) return [];

  /** @param {Step} step */
  const scene = (step) => ({
    area: step.houses.flatMap((house) => rules.houses[house]),
    cages: step.cages.flatMap((cage) => puzzle.cages[cage].cells),
    keys: step.cells,
    struck: step.remove,
  });
  const hardest = steps.reduce((one, other) => (other.effort > one.effort ? other : one));
  const { area, cages } = scene(hardest);
  const where = [area, cages, hardest.cells.slice(0, 1), [last.place]].find((cells) => cells.length > 0);
  const ending = { ...scene(last), keys: witnessesOf(rules, last, grid), target: last.place };
  return [
    { title, text: hardest.nudge, pointing: { cages: where } },
    ...steps.map((step, index) => ({
      title:
        steps.length === 1
          ? step.technique
          : say("hint.step", { number: index + 1, total: steps.length, technique: step.technique }),
      text: step === last ? say(`hint.lead.${step.lead}`, { cell: cellName(puzzle, step.place) }) : step.text,
      pointing: step === last ? ending : scene(step),
    })),
    {
      title: last.technique,
      text: last.text,
      pointing: ending,
      select: last.place,
      digit: answer.solution[last.place],
    },
  ];
}
