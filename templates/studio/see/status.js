// The bar under the editor: what the work comes to, and whether its printer will take it.
import { mistakeCard } from "../form/mistakes.js";
import { openDialog, speak } from "../shell/dialogs.js";
import { button, counted, fill, h, icon, iconButton } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { inInches, inMillimetres, paperWords } from "./measures.js";
import { progressMeter } from "./progress.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Mistake, State, Survey } from "../types.js" */

const aboutSign = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5.5M12 7.7v.1";

/**
 * Each is a name, its figure, and what that means.
 * @param {Survey} survey
 */
function figuresOf({ use, book, documents, groups, puzzles, paper, printer }) {
  /** @type {[string, string, string][]} */
  const figures = [];
  /** @type {(name: string, figure: string | number, more?: string) => unknown} */
  const add = (name, figure, more = "") => figures.push([name, figure.toLocaleString("en"), more]);
  if (use !== "book") add(use === "column" ? "Issues" : "Pupils", groups.length);
  if (use !== "column" && documents.length) add("Pages", documents[0].pages, `The paper size is ${paperWords(paper)}.`);
  add("Puzzles", puzzles.length);
  // What is stapled at home has no spine to speak of.
  if (book?.spine && (printer.id !== "office" || documents.some(({ cover }) => cover))) {
    add(
      "Spine",
      inInches(book.spine),
      `That is ${inMillimetres(book.spine)}. It follows the page count and the stock.`,
    );
  }
  if (book?.cost) {
    const { printing, dated, lowestPrice, royalty, price } = book.cost;
    add("To print", printing, `For one copy, estimated from ${printer.name}’s prices of ${dated}.`);
    if (royalty) add("Royalty", royalty, `What you earn from a copy that sells at ${price}.`);
    else add("Lowest price", lowestPrice, "It only pays for the printing. Set a list price to see your royalty.");
  }
  return figures;
}

/** @param {Survey} survey */
function showFigures(survey) {
  const terms = figuresOf(survey).flatMap(([name, figure, more]) => [
    h("dt", {}, name),
    h("dd", {}, figure, more && h("p", {}, more)),
  ]);
  openDialog({ title: "The figures" }, h("dl", { class: "terms" }, ...terms));
}

/** @param {Survey} survey */
const rulesOf = ({ printer }) => `${printer.name.replace(/^An? /, (article) => article.toLowerCase())}’s rules`;

/**
 * @param {State} state
 * @param {Survey | null} survey
 * @returns {{ tone: "good" | "warn" | "bad" | "busy", words: string }}
 */
function verdictOf({ mistakes, proof, paused, settled }, survey) {
  const errors = mistakes.filter(({ warning }) => !warning).length;
  if (paused) return { tone: "warn", words: "Stopped" };
  if (errors) return { tone: "bad", words: `${counted(errors, "mistake")} to mend` };
  if (!settled || !proof || !survey) return { tone: "busy", words: "Checking…" };
  const passes = survey.documents.length ? `Passes ${rulesOf(survey)}` : "Checked";
  return mistakes.length
    ? { tone: "warn", words: `Passes, with ${counted(mistakes.length, "warning")}` }
    : { tone: "good", words: passes };
}

/**
 * What has been proven, a line each.
 * @param {NonNullable<State["proof"]>} proof
 * @param {Survey} survey
 */
export function proofList({ puzzles, answers, smallestType, thinnestLine }, survey) {
  const lines = ["Every puzzle has exactly one answer. Two separate solvers agree on it."];
  if (survey.documents.length) {
    lines.push(
      `${counted(puzzles, "puzzle")} and ${counted(answers, "answer")} were read back from the finished PDF.`,
      `Margins, ink, type (from ${smallestType.toFixed(1)} pt) and lines (from ${thinnestLine.toFixed(2)} pt) ` +
        `keep to ${rulesOf(survey)}.`,
    );
  }
  return h("ul", { class: "proof" }, ...lines.map((line) => h("li", {}, icon(icons.tick), line)));
}

/**
 * The mistakes with their remedies, each with a way to its setting. `leave` is called before any of those.
 * @param {Project} project
 * @param {(mistake: Mistake) => void} reveal
 * @param {() => void} leave
 */
export function mistakeList(project, reveal, leave) {
  const items = project.state.mistakes.map((mistake) => {
    const card = mistakeCard(mistake, project, leave);
    const show = button({ class: "button small" }, () => (leave(), reveal(mistake)), "Show the setting");
    return h("li", {}, card, mistake.path !== null && show);
  });
  return h("ul", { class: "mistake-list" }, ...items);
}

/**
 * @param {Project} project
 * @param {(mistake: Mistake) => void} reveal
 */
function showCheck(project, reveal) {
  const body = h("div", { class: "stack" });
  const dialog = openDialog({ title: "The printer’s check", class: "wide" }, body);
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  let shown = "";
  project.watch(() => {
    const { state, survey } = project;
    const now = JSON.stringify([state.mistakes, state.proof, state.paused, survey?.id]);
    if (now === shown) return;
    shown = now;
    const failed = state.mistakes.some(({ warning }) => !warning);
    fill(
      body,
      state.mistakes.length > 0 && mistakeList(project, reveal, () => dialog.close()),
      state.proof && survey && proofList(state.proof, survey),
      !state.proof && !failed && h("p", {}, state.paused ? "The check was stopped." : "The pages are being checked…"),
      ...(survey?.fontNotes ?? []).map((note) => h("p", { class: "muted" }, note)),
    );
  }, open.signal);
}

/**
 * Shows work that has lasted long enough to be noticed, with a way to stop it.
 * @param {Project} project
 * @param {HTMLElement} heir It takes the focus when the work ends.
 */
function slowWork(project, heir) {
  const meter = progressMeter();
  const action = button({ class: "button small" }, () => (project.state.paused ? project.resume() : project.cancel()));
  const element = h("span", { class: "slow-work", hidden: true }, meter.element, action);
  let timer = 0;
  project.watch(() => {
    const { working, paused, settled } = project.state;
    const slow = working && (!settled || working.total > 0);
    action.textContent = paused ? "Carry on" : "Cancel";
    meter.element.hidden = paused;
    if (working) meter.show(working);
    if (slow && !paused) {
      timer ||= setTimeout(() => (element.hidden = false), 500);
    } else {
      clearTimeout(timer);
      timer = 0;
      if (!paused && element.matches(":focus-within")) heir.focus();
      element.hidden = !paused;
    }
  });
  return element;
}

/**
 * @param {Project} project
 * @param {(mistake: Mistake) => void} reveal
 */
export function statusBar(project, reveal) {
  const figures = h("dl", { class: "figures" });
  const check = button({ class: "button small verdict", "aria-haspopup": "dialog" }, () => showCheck(project, reveal));
  const signs = { good: icons.tick, warn: icons.warning, bad: icons.error, busy: icons.again };
  /** @type {Survey | null} */
  let shown = null;
  const about = iconButton("About these figures", aboutSign, () => shown && showFigures(shown));
  let spoken = "";
  project.watch(() => {
    const { state, survey } = project;
    about.hidden = !survey;
    if (survey && survey !== shown) {
      const rows = figuresOf(survey).map(([name, figure]) => h("div", {}, h("dt", {}, name), h("dd", {}, figure)));
      fill(figures, ...rows);
      shown = survey;
    }
    const { tone, words } = verdictOf(state, survey);
    if (check.textContent !== words) fill(check, icon(signs[tone]), words);
    check.dataset.tone = tone;
    if (tone === "busy" || words === spoken) return;
    // The settings say what a mistake is.
    if (tone !== "bad") speak(words);
    spoken = words;
  });
  return h(
    "footer",
    { class: "status-bar" },
    h("div", { class: "status-figures" }, figures, about),
    slowWork(project, check),
    check,
  );
}
