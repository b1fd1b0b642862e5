// What the proof-reader says of the draft.
import { button, fill, h, icon } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { factList, nameOf } from "../facts.js";
import { Lane, wasDropped } from "../lane.js";
import { openStudy } from "../study.js";
import { failed, waiting } from "../waiting.js";
import { draftOf, isBlank, jsonOf } from "./draft.js";
import { drawingOf } from "./drawing.js";
import { recall, remember } from "./memory.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Facts } from "../facts.js" */
/** @import { Board } from "./board.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Verdict
 * @property {"unique" | "multiple" | "none" | "unknown"} verdict
 * @property {string} rules Those that it was read under: "jigsaw sudoku with diagonals".
 * @property {Facts} facts
 * @property {number[][]} answers One, two or none.
 * @property {number[]} cells Where two answers differ, or the clues that clash.
 * @property {string[]} findings
 * @property {{ words: string, puzzle: any }[]} repairs Each leaves exactly one answer.
 * @property {number} [study] If it can be solved.
 */

const headlines = {
  unique: ["good", icons.tick, "One answer", "The puzzle is sound."],
  multiple: ["warn", icons.warning, "More than one answer", "A solver could not tell which was meant."],
  none: ["bad", icons.error, "No answer", "Its clues cannot all be met."],
  unknown: [
    "warn",
    icons.warning,
    "Could not be settled",
    "The search reached its limit before it had counted the answers.",
  ],
};

/** @param {Draft} draft @param {Verdict} verdict @param {number} which @param {string} caption */
function answerFigure(draft, { answers, cells }, which, caption) {
  const answer = answers[which];
  const rows = Array.from({ length: draft.rows }, (_, row) => answer.slice(row * draft.cols, (row + 1) * draft.cols));
  const spoken = rows.map((digits, row) => `Row ${row + 1}: ${digits.filter(Boolean).join(" ")}`).join(". ");
  const picture = h("div", { role: "img", "aria-label": spoken }, drawingOf(draft, { answer, flagged: cells }));
  return h("figure", {}, picture, caption && h("figcaption", {}, caption));
}

/** @param {Draft} draft @param {Verdict} verdict */
function studyButtons(draft, { study, facts }) {
  if (study === undefined) return null;
  const playable = facts.level !== "beyond";
  const open = (/** @type {string} */ first) => () =>
    openStudy(draft.name || nameOf(facts), factList(facts)).show(study, first, playable);
  return h(
    "div",
    { class: "verdict-actions" },
    playable && button({ class: "button primary" }, open("play"), "Play"),
    button({}, open("steps"), "Step by step"),
  );
}

/**
 * @param {Board} board
 * @param {AbortSignal} signal
 */
export function verdictPanel(board, signal) {
  const { sheet } = board;
  const lane = new Lane(signal);
  const status = h("div", { role: "status" });
  const details = h("div", { class: "verdict-details" });
  const element = h("section", { class: "verdict", "aria-label": "Verdict", tabindex: -1 }, status, details);
  const start = button({ class: "button primary" }, check, "Check this puzzle");
  const invitation = h(
    "p",
    { class: "muted" },
    "Find out whether it has exactly one answer, how hard it is, and how to solve it.",
  );

  /** @param {Child} headline @param {Child[]} rest */
  function say(headline, ...rest) {
    const held = element.contains(document.activeElement);
    fill(status, headline);
    fill(details, ...rest);
    if (held && !element.contains(document.activeElement)) element.focus();
  }

  /** @param {Child} [trouble] */
  function offer(trouble) {
    lane.cancel();
    remember("checked", false);
    board.flag([]);
    if (trouble || status.firstChild || !details.contains(start))
      say(trouble, h("h2", {}, "Verdict"), invitation, start);
  }

  /** @param {Draft} draft @param {Verdict} verdict */
  function show(draft, verdict) {
    const [tone, drawing, title, meaning] = headlines[verdict.verdict];
    const mend = (/** @type {any} */ puzzle) => () => {
      sheet.replace(draftOf({ ...puzzle, solution: draft.solution }));
      check();
    };
    const repairs = verdict.repairs.map(({ words, puzzle }) =>
      h(
        "li",
        {},
        h("p", {}, words),
        button({ class: "button small", "aria-label": `Apply: ${words}` }, mend(puzzle), "Apply"),
      ),
    );
    const named = verdict.cells.length > 0 || repairs.length > 0;
    const further = / with (.*)/.exec(verdict.rules)?.[1];
    const both = () =>
      ["First answer", "Second answer"].map((caption, which) => answerFigure(draft, verdict, which, caption));
    say(
      h("div", { class: `verdict-head ${tone}` }, icon(drawing), h("h2", {}, title), h("p", {}, meaning)),
      studyButtons(draft, verdict),
      ...verdict.findings.map((sentence) => h("p", {}, sentence)),
      repairs.length > 0 && h("ul", { class: "verdict-repairs" }, ...repairs),
      verdict.verdict === "multiple" &&
        h("div", { class: draft.cols > 6 ? "verdict-answers large" : "verdict-answers" }, ...both()),
      named && h("p", { class: "muted" }, "r2c3 is the cell in row 2, column 3."),
      factList(verdict.facts, { "Also with": further }),
      verdict.verdict === "unique" &&
        h("details", {}, h("summary", {}, "Show the answer"), answerFigure(draft, verdict, 0, "")),
    );
    board.flag(verdict.cells);
    element.scrollTop = 0;
  }

  async function check() {
    const { draft } = sheet;
    try {
      const body = jsonOf(draft);
      remember("checked", true);
      say(waiting("Counting its answers…", () => offer()));
      const verdict = await lane.json("check-puzzle", {}, body);
      if (draft === sheet.draft) show(draft, verdict);
    } catch (error) {
      if (!wasDropped(error)) offer(failed(error));
    }
  }

  const checked = recall("checked");
  sheet.watch(() => offer());
  if (checked) check();
  // Checking now would give a verdict on the wrong puzzle.
  const withdraw = () =>
    offer(!isBlank(sheet.draft) && failed("That could not be read, so the grid is as it was before."));
  return { element, check, withdraw };
}
