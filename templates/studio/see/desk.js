// A document's pages as they will print, with the tools for moving through them.
import { speak } from "../shell/dialogs.js";
import { button, fill, h, iconButton, setAttributes } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { Deck } from "./deck.js";
import { legendOf } from "./guides.js";
import { Leaf } from "./leaf.js";
import { pager } from "./pager.js";
import { Thumbnails } from "./thumbnails.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Paper } from "../types.js" */
/** @import { Card } from "./deck.js" */

const strip = "M4 5h16v14H4zM9.5 5v14";
const crop = "M7 3v14h14M3 7h14v14";

const pixelsToThePoint = 96 / 72;
const zooms = [0.25, 0.33, 0.5, 0.67, 0.75, 1, 1.25, 1.5, 2, 3, 4];
// Firefox lays out nothing taller than 17 million pixels.
const tallestDeck = 16e6;
const leastWidthForSpreads = 540;
const leastWidthForThumbnails = 700;
// Clear of the tools that float at the foot.
const foot = 72;

export class Desk {
  /** @type {Paper | null} */
  #paper = null;
  /** 1 is the printed size, and null whatever fits. @type {number | null} */
  #zoom = null;
  #zoomShown = 1;
  #asked = 0;
  #guides = false;
  /** Null until the user chooses. @type {boolean | null} */
  #withThumbnails = null;
  #legend = h("ul", { class: "guide-legend", "aria-label": "Guides" });
  #stripButton = iconButton("Thumbnails", strip, () => {
    this.#withThumbnails = this.#thumbnails.element.hidden;
    this.#arrange();
  });
  #guidesButton = iconButton("Trim and margin guides", crop, () => {
    this.#guides = !this.#guides;
    this.#arrange();
  });
  #fitButton = button({ class: "button quiet zoom-fit" }, () => this.#zoomTo(this.#zoom === null ? 1 : null));
  #deck;
  #thumbnails;
  #pager;

  /**
   * @param {Project} project
   * @param {Paper["role"]} role
   * @param {string} label
   */
  constructor(project, role, label) {
    this.project = project;
    const scroller = h("div", { class: "deck", role: "region", "aria-label": label, tabindex: 0 });
    scroller.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    this.#deck = new Deck(
      scroller,
      (page) => this.#make(page),
      () => this.#showPlace(),
    );
    this.#thumbnails = new Thumbnails(project, (page) => this.turnTo(page));
    for (const element of [scroller, this.#thumbnails.element]) {
      element.addEventListener("keydown", (event) => this.#onKey(event));
    }
    const group = { book: "chapter", column: "month", worksheets: "pupil" }[project.survey?.use ?? "book"];
    this.#pager = pager(
      group,
      (page) => this.turnTo(page),
      (rows) => this.#turnBy(rows),
    );
    const tools = h(
      "div",
      { class: "desk-tools", role: "group", "aria-label": "View" },
      this.#stripButton,
      this.#pager.element,
      iconButton("Zoom out", icons.minus, () => this.#zoomBy(-1)),
      this.#fitButton,
      iconButton("Zoom in", icons.plus, () => this.#zoomBy(1)),
      this.#guidesButton,
    );
    // The tools come first for the keyboard, since every puzzle of the book is a stop.
    this.element = h(
      "div",
      { class: "desk", hidden: true },
      h("div", { class: "desk-foot" }, this.#legend, tools),
      this.#thumbnails.element,
      scroller,
    );

    const resizes = new ResizeObserver(() => this.#arrange());
    resizes.observe(this.element);
    project.signal.addEventListener("abort", () => resizes.disconnect());
    project.watch(() => {
      const paper = project.survey?.documents.find((each) => each.role === role) ?? null;
      if (paper === this.#paper) return;
      if (paper?.name !== this.#paper?.name) this.#deck.clear();
      this.#paper = paper;
      if (paper) fill(this.#legend, ...legendOf(paper));
      this.element.hidden = !paper;
      this.#arrange();
    });
  }

  /** @param {number} page */
  turnTo(page) {
    // Its tab may have been chosen this instant.
    this.#arrange();
    this.#asked = Math.max(0, Math.min(page, this.#deck.layout.count - 1));
    this.#deck.turnTo(page);
  }

  /** Turns to the first of them, unless any is in view. @param {number[]} pages */
  showOneOf(pages) {
    this.#arrange();
    const inView = (/** @type {number} */ page) => this.#deck.cards.has(page) && this.#deck.shareOf(page) > 0.4;
    if (pages.length && !pages.some(inView)) this.turnTo(pages[0]);
  }

  /** @param {number} rows */
  #turnBy(rows) {
    const [page] = this.#deck.pagesOf(this.#deck.row + rows);
    if (page === undefined) return;
    this.turnTo(page);
    if (document.activeElement !== this.#thumbnails.element) speak(`Page ${page + 1}`);
  }

  /**
   * @param {number} page
   * @returns {Card}
   */
  #make(page) {
    const label = this.#paper?.cover ? "Whole cover" : `Page ${page + 1}`;
    const leaf = new Leaf(this.project, this.#paper?.name ?? "", page, label);
    return {
      element: leaf.element,
      update: ({ width }, share) => this.#paper && leaf.update(this.#paper, width, share),
      end: () => leaf.end(),
    };
  }

  /** @param {{ x: number, y: number }} [pivot] */
  #arrange(pivot) {
    const paper = this.#paper;
    if (!paper) return this.#deck.clear();
    const room = this.element.clientWidth;
    if (!room) {
      this.#thumbnails.arrange(paper, this.#deck.layout.facing);
      return this.#deck.arrange({ ...this.#deck.layout, count: paper.pages });
    }

    const alone = paper.pages === 1;
    this.#thumbnails.element.hidden = alone || !(this.#withThumbnails ?? room >= leastWidthForThumbnails);
    this.#stripButton.hidden = this.#pager.element.hidden = alone;
    this.#legend.hidden = !this.#guides;
    this.element.classList.toggle("guided", this.#guides);
    setAttributes(this.#stripButton, { "aria-pressed": !this.#thumbnails.element.hidden });
    setAttributes(this.#guidesButton, { "aria-pressed": this.#guides });

    const { clientWidth, clientHeight } = this.#deck.element;
    const facing = paper.bound && !alone && clientWidth >= leastWidthForSpreads;
    const margin = clientWidth < leastWidthForSpreads ? 14 : 22;
    const above = margin + (paper.cover ? 40 : 0);
    const below = foot + (paper.cover ? 40 : 0);
    // There is always room for the bleed, so that nothing moves when the guides show it.
    const fit = Math.min(
      (clientWidth - margin * 2) / (paper.width * (facing ? 2 : 1) + paper.bleed * 2),
      (clientHeight - above - below) / (paper.height + paper.bleed * 2),
    );
    const wanted = this.#zoom === null ? fit : this.#zoom * pixelsToThePoint;
    const scale = Math.max(0.05, Math.min(wanted, tallestDeck / paper.pages / (paper.height * 1.1)));
    const [width, height, bleed] = [paper.width, paper.height, paper.bleed].map((length) => Math.floor(length * scale));
    const head = Math.max(above + bleed, alone ? Math.round((clientHeight + above - below - height) / 2) : 0);
    this.#zoomShown = scale / pixelsToThePoint;
    this.#deck.arrange(
      {
        count: paper.pages,
        facing,
        width,
        height,
        gap: margin + bleed * 2,
        side: margin + bleed - 1,
        head,
        // The last page can come to the top, as any other can.
        foot: Math.max(below + bleed, clientHeight - head - height),
      },
      pivot,
    );
    this.#thumbnails.arrange(paper, facing);

    const words = this.#zoom === null ? "Fit" : `${Math.round(this.#zoomShown * 100)}%`;
    const title = this.#zoom === null ? "Show at printed size" : "Fit to the window";
    setAttributes(fill(this.#fitButton, words), { "aria-label": `${words}. ${title}`, title });
  }

  #showPlace() {
    if (!this.#paper) return;
    const pages = this.#deck.pagesOf(this.#deck.row);
    this.#pager.show(this.#paper, pages, this.#asked);
    this.#thumbnails.follow(pages);
  }

  /**
   * @param {number | null} zoom
   * @param {{ x: number, y: number }} [pivot]
   */
  #zoomTo(zoom, pivot) {
    const { element, row } = this.#deck;
    const [page] = this.#deck.pagesOf(row);
    this.#zoom = zoom && Math.max(zooms[0], Math.min(zoom, zooms[zooms.length - 1]));
    this.#arrange(
      pivot ?? { x: element.clientWidth / 2, y: Math.min(element.clientHeight, this.#deck.layout.height) / 2 },
    );
    if (zoom === null) this.#deck.turnTo(page);
  }

  /** @param {1 | -1} step */
  #zoomBy(step) {
    const now = this.#zoomShown;
    const zoom = step > 0 ? zooms.find((each) => each > now * 1.05) : zooms.filter((each) => each < now / 1.05).at(-1);
    if (zoom) this.#zoomTo(zoom);
  }

  /** A pinch on a touchpad comes as this too. @param {WheelEvent} event */
  #onWheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = this.#deck.element.getBoundingClientRect();
    const change = Math.exp(-Math.max(-20, Math.min(event.deltaY, 20)) / 120);
    this.#zoomTo(this.#zoomShown * change, { x: event.clientX - left, y: event.clientY - top });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { element, layout } = this.#deck;
    const inStrip = event.currentTarget !== element;
    /** @type {Record<string, (() => void) | false>} */
    const actions = {
      Home: () => this.turnTo(0),
      End: () => this.turnTo(layout.count - 1),
      "+": () => this.#zoomBy(1),
      "=": () => this.#zoomBy(1),
      "-": () => this.#zoomBy(-1),
      0: () => this.#zoomTo(null),
    };
    // Where a page is too large for the view, its keys scroll as usual.
    /** @type {(back: string, on: string, turns: boolean) => void} */
    const pair = (back, on, turns) => {
      actions[back] = (turns || inStrip) && (() => this.#turnBy(-1));
      actions[on] = (turns || inStrip) && (() => this.#turnBy(1));
    };
    pair("PageUp", "PageDown", layout.height <= element.clientHeight);
    pair("ArrowLeft", "ArrowRight", element.scrollWidth <= element.clientWidth);
    pair("ArrowUp", "ArrowDown", false);
    const action = actions[event.key];
    if (!action || event.altKey || (event.key.length === 1 && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    action();
  }
}
