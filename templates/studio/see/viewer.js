// The larger half of the editor: the pages, the cover, a column's calendar and the plot of difficulty, each in a tab.
import { button, h } from "../shell/dom.js";
import { Tabs } from "../shell/tabs.js";
import { Calendar } from "./calendar.js";
import { Desk } from "./desk.js";
import { difficultyPlot } from "./plot.js";
import { emptyDesk, firstWait, outdatedSign } from "./waiting.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Numbered, Survey } from "../types.js" */
/** @typedef {"cover" | "title" | "pages" | "puzzles" | { group: number } | { part: string }} Subject */

/**
 * @typedef {object} Viewer
 * @property {HTMLElement} element
 * @property {(what: Subject) => void} show
 *   Turns to what is being edited: the cover, the title, any pages, a page of puzzles, a chapter, issue or pupil, or a
 *   part of a book.
 */

/**
 * The pages that show a subject, with the best first.
 * @param {Survey} survey
 * @param {Exclude<Subject, "cover" | "pages">} what
 */
function pagesShowing({ use, puzzles, documents, groups }, what) {
  if (what === "title") return use === "book" ? [0] : [];
  if (typeof what === "object" && "part" in what) return [documents[0].parts?.[what.part] ?? []].flat();
  const own = what === "puzzles" ? puzzles : puzzles.filter(({ group }) => group === what.group);
  const pages = own.map(({ page }) => page).filter((page) => page >= 0);
  if (what === "puzzles" || use !== "book") return pages;
  const title = groups[what.group];
  const opener = documents[0]?.bookmarks.filter((mark) => mark.page <= pages[0]).at(-1);
  return opener && title && opener.title.includes(title) ? [opener.page, ...pages] : pages;
}

/** The tabs of one sort of product. */
class Views {
  /**
   * @param {Project} project
   * @param {Survey["use"]} use
   */
  constructor(project, use) {
    this.project = project;
    this.use = use;
    // As the downloads are named.
    const pages = { book: "Pages", column: "Proof", worksheets: "Worksheets" }[use];
    const answers = use === "worksheets" ? "Answer key" : "Answers";
    this.desk = new Desk(project, "main", pages);
    this.calendar = use === "column" ? new Calendar(project) : null;
    const { calendar } = this;

    const webOnly = emptyDesk(
      "A web edition has no pages",
      h("p", {}, "Download it to play it in your browser, or try its puzzles one by one under Difficulty."),
      button({}, () => project.set(["format"], ["pdf", "html"]), "Make printed pages too"),
    );
    const noCover = emptyDesk(
      "This book has no cover yet",
      h("p", {}, "A cover is designed from your title, with a spine that fits the pages. You can then change it all."),
      button({ class: "button primary" }, () => project.set(["cover"], "yes"), "Add a cover"),
    );
    const both = (/** @type {HTMLElement[]} */ ...parts) => h("div", { class: "view-layers" }, ...parts);
    this.tabs = new Tabs({ label: "Views", class: "segments" }, [
      ...(calendar ? [{ id: "calendar", label: ["Calendar"], panel: () => calendar.element }] : []),
      { id: "pages", label: [pages], panel: () => both(this.desk.element, webOnly) },
      { id: "answers", label: [answers], panel: () => new Desk(project, "answers", answers).element },
      { id: "cover", label: ["Cover"], panel: () => both(new Desk(project, "cover", "Cover").element, noCover) },
      { id: "plot", label: ["Difficulty"], panel: () => difficultyPlot(project, (puzzle) => this.#find(puzzle)) },
    ]);
    const tip = h("p", { class: "viewer-tip" }, "Choose a puzzle to play it, see it solved or replace it");
    this.parts = [h("div", { class: "viewer-head" }, this.tabs.list, tip), this.tabs.panels];
    this.stand = { webOnly, noCover };
  }

  /** @param {Survey} survey */
  offer({ documents }) {
    const has = (/** @type {string} */ role) => documents.some((paper) => paper.role === role);
    /** @type {Record<string, boolean>} */
    const offered = { calendar: has("main"), answers: has("answers"), cover: this.use === "book" && has("main") };
    this.tabs.offer((id) => offered[id] ?? true);
    this.stand.webOnly.hidden = has("main");
    if (has("cover") && this.stand.noCover.contains(document.activeElement)) this.tabs.handleOf("cover")?.focus();
    this.stand.noCover.hidden = has("cover");
  }

  /**
   * It stays where it is if that shows the subject already, as the plot does for anything but the cover.
   * @param {Survey} survey
   * @param {Subject} what
   */
  turnTo(survey, what) {
    const { tabs, desk, calendar } = this;
    if (!survey.documents.length) return;
    if (what === "cover") return this.use === "book" ? tabs.choose("cover") : undefined;
    if (tabs.chosen === "cover") tabs.choose("pages");
    if (typeof what === "object" && "group" in what) calendar?.choose(survey.groups[what.group]);
    if (what === "pages" || tabs.chosen !== "pages") return;
    desk.showOneOf(pagesShowing(survey, what));
  }

  /** @param {Numbered} puzzle */
  #find(puzzle) {
    this.tabs.choose(this.calendar ? "calendar" : "pages");
    this.tabs.handleOf(this.tabs.chosen)?.focus();
    if (this.calendar) this.calendar.choose(this.project.survey?.groups[puzzle.group] ?? "");
    else this.desk.turnTo(puzzle.page);
  }
}

/**
 * @param {Project} project
 * @returns {Viewer}
 */
export function viewer(project) {
  const element = h("section", { class: "viewer", "aria-label": "Preview" }, firstWait(project), outdatedSign(project));
  /** A recipe's text can turn it into another product and back. @type {Map<string, Views>} */
  const all = new Map();
  /** @type {Survey | null} */
  let shown = null;
  /** The view keeps to this through each edit, until the user takes it in hand. @type {Subject | null} */
  let subject = null;
  for (const type of ["pointerdown", "click", "wheel", "keydown"]) {
    element.addEventListener(type, () => (subject = null), { capture: true, passive: true });
  }
  const follow = () => shown && subject && all.get(shown.use)?.turnTo(shown, subject);

  project.watch(() => {
    const { survey } = project;
    if (!survey || survey === shown) return;
    const views = all.get(survey.use) ?? new Views(project, survey.use);
    if (survey.use !== shown?.use) {
      for (const part of all.get(shown?.use ?? "")?.parts ?? []) part.remove();
      element.prepend(...views.parts);
    }
    all.set(survey.use, views);
    shown = survey;
    views.offer(survey);
    // After the desks, which watch the project too, have taken the new pages.
    setTimeout(follow);
  });

  return {
    element,
    show(what) {
      subject = what;
      follow();
    },
  };
}
