// The dialog for one puzzle of the open recipe.
import { groupName } from "../see/naming.js";
import { button, fill, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { get } from "../shell/server.js";
import { factList } from "./facts.js";
import { wasDropped } from "./lane.js";
import { openStudy } from "./study.js";
import { failed, waiting } from "./waiting.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Numbered, Survey } from "../types.js" */

/**
 * @param {Survey} survey
 * @param {Numbered} puzzle
 */
function titleOf(survey, { number, group, slot }) {
  if (survey.use === "book") return `Puzzle ${number}`;
  const own = survey.puzzles.filter((other) => other.group === group);
  const which = own.length > 1 ? `, puzzle ${own.findIndex((other) => other.slot === slot) + 1}` : "";
  return groupName(survey, group) + which;
}

/**
 * @param {Survey} survey
 * @param {Numbered} puzzle
 */
function placeOf({ use, groups, documents }, { group, page, answerPage }) {
  const apart = documents.some(({ role }) => role === "answers");
  const answer = answerPage < 0 || apart ? "" : `, with its answer on ${answerPage + 1}`;
  return { Chapter: use === "book" && groups[group], Page: use !== "column" && page >= 0 && `${page + 1}${answer}` };
}

/**
 * @param {Project} project
 * @param {string} slot
 * @param {AbortSignal} signal
 */
function replacer(project, slot, signal) {
  const outcome = h("p", { role: "status" });
  const undo = button({ hidden: true }, () => order(project.undo, -1), icon(icons.undo), "Undo");
  const replace = button({}, () => order(() => project.replace([slot]), 1), icon(icons.again), "Replace");
  const cancel = button({ class: "button quiet", hidden: true }, project.cancel, "Cancel");
  let replaced = 0;
  let busy = false;
  let version = project.state.version;

  /**
   * @param {() => Promise<boolean>} send
   * @param {number} change To the count of replacements that can be undone here.
   */
  async function order(send, change) {
    if (busy || !mended.hidden) return;
    busy = true;
    outcome.textContent = change > 0 ? "Making a new puzzle…" : "Bringing it back…";
    sync();
    const slow = setTimeout(() => (cancel.hidden = change < 0), 1000);
    const met = await send();
    clearTimeout(slow);
    if (met) replaced += change;
    busy = false;
    if (document.activeElement === cancel || (document.activeElement === undo && !replaced)) replace.focus();
    cancel.hidden = true;
    const done = change > 0 ? "A new puzzle has taken its place." : "The earlier puzzle is back.";
    outcome.textContent = met ? done : "Nothing was changed.";
    sync();
  }

  const mended = h("p", {}, "It can be replaced once the mistakes in the settings are put right.");
  function sync() {
    const { settled, current } = project.state;
    // After any other change, Undo would take back that one.
    if (project.state.version !== version) replaced = 0;
    version = project.state.version;
    mended.hidden = current || !settled;
    undo.hidden = !replaced;
    for (const control of [replace, undo]) control.setAttribute("aria-disabled", String(busy || !mended.hidden));
  }
  project.watch(sync, signal);
  outcome.textContent = "Swap it for a new puzzle of the same sort.";
  return h("div", { class: "study-replace" }, outcome, mended, h("div", {}, replace, undo, cancel));
}

/**
 * Offers to play one of the survey's puzzles, see it solved, or replace it.
 * @param {Project} project
 * @param {number} index
 */
export function openPuzzle(project, index) {
  const opened = project.survey?.puzzles[index];
  if (!project.survey || !opened) return;
  const about = h("div");
  const foot = h("div", { class: "study-foot" });
  const { dialog, signal, retitle, show, showInstead } = openStudy(titleOf(project.survey, opened), about, foot);
  const guest = "This puzzle comes from a file of your own, so it cannot be replaced here. Change it in that file.";
  fill(foot, opened.guest ? h("p", { class: "study-replace" }, guest) : replacer(project, opened.slot, signal));
  showInstead(waiting("Setting out the puzzle…"));

  let preview = -1;
  async function follow() {
    const { survey } = project;
    if (!survey || survey.id === preview) return;
    preview = survey.id;
    const puzzle = survey.puzzles.findIndex(({ slot }) => slot === opened?.slot);
    if (puzzle < 0) return dialog.close();
    try {
      const { study, facts } = await get("puzzle", { recipe: project.name, preview, puzzle }, signal);
      if (survey.id !== preview) return;
      retitle(titleOf(survey, survey.puzzles[puzzle]));
      fill(about, factList(facts, placeOf(survey, survey.puzzles[puzzle])));
      show(study);
    } catch (error) {
      if (!wasDropped(error) && survey.id === preview) showInstead(failed(error));
    }
  }
  project.watch(follow, signal);
}
