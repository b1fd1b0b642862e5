// One page on the desk: its picture, its guides, and a button over each of its puzzles.
import { openPuzzle } from "../puzzle/chosen.js";
import { button, capitalised, fill, h, icon, setAttributes } from "../shell/dom.js";
import { get } from "../shell/server.js";
import { foldsOver, guidesOver, layOver, wholeSheet } from "./guides.js";
import { puzzleName } from "./naming.js";
import { Picture, urgency } from "./pictures.js";

/** @import { Project } from "../shell/project.js" */
/** @import { GridPlace, Paper } from "../types.js" */

const play = "M8 5.5v13l10.5-6.5z";

export class Leaf {
  #marks = h("div");
  #grids = h("div");
  /** @type {GridPlace[]} */
  #places = [];
  /** The preview whose grids were last asked for. */
  #asked = 0;
  #timer = 0;
  /** @type {Paper | null} */
  #paper = null;

  /**
   * @param {Project} project
   * @param {string} name Its document's.
   * @param {number} page
   * @param {string} label
   */
  constructor(project, name, page, label) {
    this.project = project;
    this.page = page;
    this.picture = new Picture(project, name, page, () => this.#findGridsSoon());
    const sheet = h("div", { class: "leaf-sheet" }, this.picture.element);
    this.element = h("div", { class: "leaf", role: "group", "aria-label": label }, sheet, this.#marks, this.#grids);
  }

  /**
   * @param {Paper} paper
   * @param {number} width
   * @param {number | null} share As for a `Card`.
   */
  update(paper, width, share) {
    if (paper !== this.#paper) {
      this.#paper = paper;
      layOver(this.picture.element, wholeSheet(paper), paper);
      this.element.style.setProperty("--bleed", String(paper.bleed / paper.width));
      fill(this.#marks, guidesOver(paper, this.page), ...foldsOver(paper, Boolean(this.project.value(["isbn"]))));
    }
    this.element.style.setProperty("--width", `${width}px`);
    const howSoon = share === null ? urgency.never : (share > 0.15 ? urgency.inView : urgency.near) + (1 - share) / 2;
    this.picture.want((width * wholeSheet(paper)[2]) / paper.width, howSoon);
    this.#findGridsSoon();
  }

  end() {
    this.picture.end();
    clearTimeout(this.#timer);
  }

  // Not while the user is typing or scrolling, when the pictures matter more.
  #findGridsSoon() {
    clearTimeout(this.#timer);
    const { preview, urgency: howSoon } = this.picture;
    this.element.dataset.preview = String(preview);
    if (preview === this.#asked || preview !== this.project.survey?.id || howSoon === urgency.never) return;
    if (this.#paper?.role !== "cover") this.#timer = setTimeout(() => this.#findGrids(preview), 120);
  }

  /** @param {number} preview */
  async #findGrids(preview) {
    const { project } = this;
    this.#asked = preview;
    const places = await get("grids", { recipe: project.name, preview, ...this.picture.query }).catch(() => null);
    const { survey } = project;
    if (!places || !this.#paper || survey?.id !== preview) return;
    this.#places = places;
    // A button is used again, so that it keeps the focus when its puzzle is replaced.
    for (const spare of [...this.#grids.children].slice(places.length)) spare.remove();
    for (const [index, { puzzle, answer, box }] of this.#places.entries()) {
      const handle = /** @type {HTMLElement} */ (this.#grids.children[index] ?? this.#addButton(index));
      const name = capitalised(`${answer ? "answer to " : ""}${puzzleName(survey, survey.puzzles[puzzle])}`);
      layOver(setAttributes(handle, { "aria-label": name }), box, this.#paper);
    }
  }

  /** @param {number} index */
  #addButton(index) {
    const open = () => {
      const { puzzle } = this.#places[index];
      if (this.project.survey?.puzzles[puzzle]) openPuzzle(this.project, puzzle);
    };
    const own = { class: "grid-handle", "aria-haspopup": "dialog", title: "Play it, see it solved or replace it" };
    return this.#grids.appendChild(button(own, open, h("span", {}, icon(play))));
  }
}
