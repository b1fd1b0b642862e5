// A column's issues, a month at a time, and the files of the one that is chosen.
import { button, capitalised, fill, h, iconButton, setAttributes } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { Leaf } from "./leaf.js";
import { inBothUnits } from "./measures.js";
import { dayName, monthName, puzzleWords, ratingOf } from "./naming.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Numbered, Survey } from "../types.js" */

const weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const millisecondsInDay = 86_400_000;

/** @param {string} date */
const monthOf = (date) => date.slice(0, 7);

/**
 * @param {string} date
 * @param {number} days
 */
const dayAfter = (date, days) => new Date(Date.parse(date) + days * millisecondsInDay).toISOString().slice(0, 10);

/** The dates of a month, with those that fill out its first and last weeks. @param {string} month */
function weeksOf(month) {
  const first = `${month}-01`;
  const weeks = [];
  for (let monday = dayAfter(first, -((new Date(first).getUTCDay() + 6) % 7)); monthOf(monday) <= month;) {
    weeks.push(weekdays.map((_, day) => dayAfter(monday, day)));
    monday = dayAfter(monday, 7);
  }
  return weeks;
}

export class Calendar {
  /** The chosen issue's. */
  #date = "";
  /** @type {Survey | null} */
  #survey = null;
  /** Each issue's puzzles, by date. @type {Map<string, Numbered[]>} */
  #issues = new Map();
  /** @type {string[]} */
  #months = [];
  /** By their documents' names. @type {Map<string, { leaf: Leaf, caption: HTMLElement, figure: HTMLElement }>} */
  #pieces = new Map();

  #back = iconButton("Previous month", icons.back, () => this.#turnBy(-1));
  #on = iconButton("Next month", icons.forward, () => this.#turnBy(1));
  /** @type {HTMLSelectElement} */
  #list = h("select", { class: "input", "aria-label": "Month", onchange: () => this.#turnTo(this.#list.value) });
  #weeks = h("tbody", { onkeydown: (event) => this.#onKey(event) });
  #heading = h("h2");
  #files = h("div", { class: "issue-files" });

  /** @param {Project} project */
  constructor(project) {
    this.project = project;
    const head = h("tr", {}, ...weekdays.map((day) => h("th", { scope: "col", abbr: day }, day.slice(0, 3))));
    const month = h(
      "div",
      { class: "month" },
      h("div", { class: "month-head" }, this.#list, this.#back, this.#on),
      h("table", { "aria-label": "Issues" }, h("thead", {}, head), this.#weeks),
    );
    const issue = h("section", { class: "issue", "aria-label": "Chosen issue" }, this.#heading, this.#files);
    this.element = h("div", { class: "column-run" }, month, issue);
    const resizes = new ResizeObserver(() => this.#sizePieces());
    resizes.observe(this.element);
    project.signal.addEventListener("abort", () => resizes.disconnect());
    project.watch(() => this.#adopt(project.survey));
  }

  /** @param {string} date */
  choose(date) {
    if (!this.#issues.has(date)) return;
    this.#date = date;
    this.#drawMonth();
    this.#showIssue();
  }

  /** @param {Survey | null} survey */
  #adopt(survey) {
    if (survey === this.#survey || survey?.use !== "column") return;
    this.#survey = survey;
    this.#issues = new Map(survey.groups.map((date) => [date, []]));
    for (const puzzle of survey.puzzles) this.#issues.get(survey.groups[puzzle.group])?.push(puzzle);
    const months = [...new Set(survey.groups.map(monthOf))];
    if (String(months) !== String(this.#months)) {
      fill(this.#list, ...months.map((value) => h("option", { value }, monthName(value))));
    }
    this.#months = months;
    this.choose(survey.groups.find((date) => date >= this.#date) ?? survey.groups[0]);
  }

  /** @param {string} month */
  #turnTo(month) {
    this.choose([...this.#issues.keys()].find((date) => monthOf(date) === month) ?? "");
  }

  /** @param {number} months */
  #turnBy(months) {
    this.#turnTo(this.#months[this.#months.indexOf(monthOf(this.#date)) + months]);
  }

  #drawMonth() {
    const month = monthOf(this.#date);
    this.#list.value = month;
    setAttributes(this.#back, { "aria-disabled": month === this.#months[0] });
    setAttributes(this.#on, { "aria-disabled": month === this.#months.at(-1) });
    const focused = this.#weeks.contains(document.activeElement);
    const cell = (/** @type {string} */ date) => h("td", {}, monthOf(date) === month && this.#day(date));
    fill(this.#weeks, ...weeksOf(month).map((week) => h("tr", {}, ...week.map(cell))));
    if (focused) /** @type {HTMLElement} */ (this.#weeks.querySelector("[aria-current]")).focus();
  }

  /** @param {string} date */
  #day(date) {
    const number = h("b", {}, String(Number(date.slice(8))));
    const puzzles = this.#issues.get(date);
    if (!puzzles?.length) return h("div", { class: "month-day" }, number);
    const hardest = puzzles.reduce((one, other) => (other.difficulty > one.difficulty ? other : one));
    const chosen = date === this.#date;
    const words = `${dayName(date)}: ${puzzles.map(puzzleWords).join("; ")}`;
    const day = button(
      {
        class: "month-day",
        title: words,
        "aria-current": chosen ? "date" : null,
        tabindex: chosen ? 0 : -1,
      },
      () => this.choose(date),
      number,
      h("span", { class: "unseen" }, monthName(monthOf(date))),
      h("span", { class: "month-kind" }, puzzles.length > 1 ? `${puzzles.length} puzzles` : capitalised(hardest.kind)),
      h("span", {}, ratingOf(hardest)),
    );
    day.style.setProperty("--difficulty", String(hardest.difficulty));
    return day;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const days = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
    const months = { PageUp: -1, PageDown: 1 }[event.key];
    if (event.altKey || !(days || months)) return;
    event.preventDefault();
    if (!days) return this.#turnBy(months ?? 0);
    const [dates, wanted] = [[...this.#issues.keys()], dayAfter(this.#date, days)];
    this.choose(
      (days > 0 ? dates.find((date) => date >= wanted) : dates.reverse().find((date) => date <= wanted)) ?? "",
    );
  }

  /** @param {string} name */
  #paperNamed(name) {
    return this.#survey?.documents.find((paper) => paper.name === name);
  }

  #showIssue() {
    this.#heading.textContent = dayName(this.#date);
    const stem = `${this.#survey?.documents[0]?.name}-${this.#date}`;
    const labels = new Map([
      [stem, "Puzzle"],
      [`${stem}-answer`, "Answer"],
    ]);
    for (const [name, { leaf, figure }] of this.#pieces) {
      if (labels.has(name) && this.#paperNamed(name)) continue;
      leaf.end();
      figure.remove();
      this.#pieces.delete(name);
    }
    for (const [name, label] of labels) {
      const paper = this.#paperNamed(name);
      if (!paper) continue;
      const piece = this.#pieces.get(name) ?? this.#addPiece(name, label);
      fill(piece.caption, h("b", {}, label), " ", inBothUnits(paper));
    }
    this.#sizePieces();
  }

  /**
   * @param {string} name
   * @param {string} label
   */
  #addPiece(name, label) {
    const leaf = new Leaf(this.project, name, 0, label);
    const caption = h("figcaption");
    const figure = this.#files.appendChild(h("figure", {}, caption, h("div", { class: "issue-paper" }, leaf.element)));
    const piece = { leaf, caption, figure };
    this.#pieces.set(name, piece);
    return piece;
  }

  // At one scale, and never much above the printed size.
  #sizePieces() {
    const papers = [...this.#pieces.keys()].flatMap((name) => this.#paperNamed(name) ?? []);
    const room = this.#files.clientWidth - 26;
    const scale = Math.min(2, room / Math.max(...papers.map(({ width }) => width)));
    for (const paper of papers) {
      const leaf = this.#pieces.get(paper.name)?.leaf;
      const [width, height] = [paper.width, paper.height].map((length) => Math.max(1, Math.floor(length * scale)));
      if (leaf && room > 0) Object.assign(leaf.element.style, { width: `${width}px`, height: `${height}px` });
      leaf?.update(paper, width, room > 0 ? 1 : null);
    }
  }
}
