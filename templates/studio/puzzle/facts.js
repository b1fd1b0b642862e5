// What a puzzle is, and how hard.
import { capitalised, h } from "../shell/dom.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * @typedef {object} Facts
 * @property {string} name Of its kind and variant.
 * @property {number} rows
 * @property {number} cols
 * @property {string} [level] If it is graded. `beyond` has no difficulty or techniques.
 * @property {number} [difficulty]
 * @property {string[]} [techniques] Their names, easiest first.
 */

/** "9×9 Killer Sudoku" @param {Facts} facts */
export const nameOf = (facts) => `${facts.cols}×${facts.rows} ${facts.name}`;

/** @param {number} difficulty */
function scale(difficulty) {
  const marks = Array.from({ length: 10 }, (_, at) => h("i", { class: at < difficulty ? "reached" : null }));
  return h("span", { class: "puzzle-scale" }, `${difficulty} of 10`, h("span", { "aria-hidden": true }, ...marks));
}

/**
 * @param {Facts} facts
 * @param {Record<string, Child>} more Rows to go before the techniques. An empty one is left out.
 */
export function factList(facts, more = {}) {
  const { level, difficulty, techniques } = facts;
  const rows = {
    Kind: nameOf(facts),
    Level: level === "beyond" ? "Beyond the techniques that cagepress knows" : level && capitalised(level),
    Difficulty: difficulty ? scale(difficulty) : null,
    ...more,
    Techniques: techniques?.length ? h("ul", {}, ...techniques.map((name) => h("li", {}, name))) : null,
  };
  const shown = Object.entries(rows).filter(([, value]) => value);
  return h(
    "dl",
    { class: "puzzle-facts" },
    ...shown.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", { dir: "auto" }, value))),
  );
}
