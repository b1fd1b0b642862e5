// How difficulty runs through a book, a column or a class: as a drawing, and as a table.
import { openPuzzle } from "../puzzle/chosen.js";
import { button, capitalised, counted, fill, h, setAttributes, svg } from "../shell/dom.js";
import { groupName, monthName, puzzleName, puzzleWords } from "./naming.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Numbered, Survey } from "../types.js" */
/** @typedef {{ name: string, first: number, puzzles: Numbered[] }} Stretch A chapter, a month or a pupil's work. */

const top = 10;
const mostBars = 120;
const terms = {
  book: { whole: "through the book", part: "Chapter" },
  column: { whole: "through the run", part: "Month" },
  worksheets: { whole: "across the class", part: "Pupil" },
};

/** @param {Numbered[]} puzzles */
function spreadOf(puzzles) {
  let [least, most, sum] = [top, 0, 0];
  for (const { difficulty } of puzzles) {
    [least, most, sum] = [Math.min(least, difficulty), Math.max(most, difficulty), sum + difficulty];
  }
  return { least, most, mean: sum / puzzles.length, words: least === most ? `${least}` : `${least} to ${most}` };
}

/**
 * @param {Survey} survey
 * @param {Numbered[]} puzzles
 */
function stretchesOf(survey, puzzles) {
  /** @type {Stretch[]} */
  const stretches = [];
  let last;
  for (const [first, puzzle] of puzzles.entries()) {
    const key = survey.use === "column" ? survey.groups[puzzle.group].slice(0, 7) : puzzle.group;
    if (key !== last) {
      stretches.push({ name: typeof key === "string" ? monthName(key) : groupName(survey, key), first, puzzles: [] });
    }
    stretches.at(-1)?.puzzles.push(puzzle);
    last = key;
  }
  return stretches;
}

/**
 * A unit across is a puzzle, and a unit up is a step of difficulty. Where puzzles are many, a bar stands for several of
 * one stretch: solid to their average, and pale to the hardest.
 * @param {Stretch[]} stretches
 * @param {number} count
 */
function drawingOf(stretches, count) {
  const paths = { bands: "", peaks: "", bars: "" };
  for (const [index, { first, puzzles }] of stretches.entries()) {
    if (index % 2) paths.bands += `M${first} 0h${puzzles.length}V${top}H${first}z`;
    const bars = Math.ceil(puzzles.length / Math.ceil(count / mostBars));
    for (let bar = 0; bar < bars; ++bar) {
      const [from, to] = [bar, bar + 1].map((edge) => Math.round((edge * puzzles.length) / bars));
      const { mean, most } = spreadOf(puzzles.slice(from, to));
      const [left, right] = [0.1, 0.9].map((share) => first + from + (to - from) * share);
      paths.peaks += `M${left} ${top}v${-most}H${right}V${top}z`;
      paths.bars += `M${left} ${top}v${-mean}H${right}V${top}z`;
    }
  }
  const rules = Array.from({ length: top + 1 }, (_, step) => `M0 ${step}H${count}`).join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${count} ${top}`, preserveAspectRatio: "none", "aria-hidden": true },
    ...Object.entries({ rules, ...paths }).map(([name, d]) => svg("path", { class: `plot-${name}`, d })),
  );
}

/**
 * @param {Stretch[]} stretches
 * @param {string} part
 */
function tableOf(stretches, part) {
  const heads = [part, "Puzzles", "Difficulty", "Average"].map((head) => h("th", { scope: "col" }, head));
  const rows = stretches.map(({ name, puzzles }) => {
    const { words, mean } = spreadOf(puzzles);
    const cells = [puzzles.length.toLocaleString("en"), words, mean.toFixed(1)].map((figure) => h("td", {}, figure));
    return h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name)), ...cells);
  });
  return [h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows)];
}

/**
 * @param {Project} project
 * @param {(puzzle: Numbered) => void} find Turns to where it is printed.
 */
export function difficultyPlot(project, find) {
  /** @type {Survey | null} */
  let shown = null;
  /** From left to right. A course is printed week by week, but plotted pupil by pupil. @type {Numbered[]} */
  let plotted = [];
  const chosen = () => plotted[slider.valueAsNumber];
  const [heading, summary] = [h("h2"), h("p", { class: "muted" })];
  const [drawing, names] = [h("div"), h("div", { class: "plot-names", "aria-hidden": true })];
  const marker = h("div", { class: "plot-marker" });
  const table = h("table", { class: "plot-table", "aria-label": "Difficulty in figures" });
  const about = h("p");
  // A slider lies over the drawing, so that pointer, finger, keyboard and screen reader all choose a puzzle alike.
  const slider = h("input", { type: "range", value: 0, "aria-label": "Chosen puzzle", oninput: () => showChoice() });
  const finder = button({}, () => find(chosen()));
  const open = () => shown && openPuzzle(project, shown.puzzles.indexOf(chosen()));
  const opener = button({ class: "button primary" }, open, "Open puzzle");
  const steps = h("div", { class: "plot-steps", "aria-hidden": true });
  fill(steps, ...[10, 8, 6, 4, 2, 0].map((step) => h("span", {}, step ? String(step) : "\u00a0")));
  const area = h("div", { class: "plot-area" }, drawing, marker, slider);
  const choice = h("div", { class: "plot-choice" }, about, h("div", { class: "actions" }, finder, opener));
  const card = h(
    "div",
    { class: "plot-card" },
    heading,
    summary,
    h("div", { class: "plot-frame" }, steps, area, names),
    choice,
  );

  function showChoice() {
    const puzzle = chosen();
    if (!shown || !puzzle) return;
    const inGroup = shown.use !== "worksheets" && shown.groups[puzzle.group];
    const name = capitalised(puzzleName(shown, puzzle)) + (inGroup ? `, ${groupName(shown, puzzle.group)}` : "");
    fill(about, h("b", {}, name), h("span", { class: "muted" }, puzzleWords(puzzle)));
    setAttributes(slider, { "aria-valuetext": `${name}: ${puzzleWords(puzzle)}` });
    area.style.setProperty("--chosen", String(slider.valueAsNumber));
    area.style.setProperty("--difficulty", String(puzzle.difficulty));
    finder.textContent = shown.use === "column" ? "Show its issue" : "Show its page";
    finder.hidden = shown.documents.length === 0;
  }

  function draw() {
    const { survey } = project;
    if (!survey?.puzzles.length || survey === shown || !element.clientWidth) return;
    shown = survey;
    plotted = [...survey.puzzles].sort((one, other) => one.group - other.group);
    const { whole, part } = terms[survey.use];
    const [count, stretches] = [plotted.length, stretchesOf(survey, plotted)];
    heading.textContent = `Difficulty ${whole}`;
    summary.textContent =
      `${counted(count, "puzzle")} of difficulty ${spreadOf(survey.puzzles).words}, on a scale of 1 to ${top} for each kind and size. ` +
      (count > mostBars ? "A bar stands for several: solid to their average, and pale to the hardest. " : "") +
      "Pick a bar to choose a puzzle.";
    slider.max = String(count - 1);
    area.style.setProperty("--count", String(count));
    fill(drawing, drawingOf(stretches, count));
    const labels = stretches.map(({ name, puzzles }) => {
      const label = h("span", { title: name }, h("bdi", {}, name));
      label.style.width = `${(puzzles.length / count) * 100}%`;
      return label;
    });
    fill(names, ...labels);
    fill(table, ...tableOf(stretches, part));
    showChoice();
  }

  const element = h("div", { class: "plot" }, card, h("div", { class: "plot-card" }, table));
  const resizes = new ResizeObserver(draw);
  resizes.observe(element);
  project.signal.addEventListener("abort", () => resizes.disconnect());
  project.watch(draw);
  return element;
}
