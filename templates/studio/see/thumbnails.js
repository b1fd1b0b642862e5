// The strip of small pages beside the desk.
import { h, newId, setAttributes } from "../shell/dom.js";
import { Deck } from "./deck.js";
import { layOver, wholeSheet } from "./guides.js";
import { Picture, urgency } from "./pictures.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Paper } from "../types.js" */
/** @import { Card } from "./deck.js" */

export class Thumbnails {
  element = h("div", { class: "deck thumbnails", role: "listbox", "aria-label": "Thumbnails", tabindex: 0 });
  #deck = new Deck(
    this.element,
    (page) => this.#make(page),
    () => this.#mark(),
  );
  /** @type {Paper | null} */
  #paper = null;
  /** @type {number[]} */
  #current = [];

  /**
   * @param {Project} project
   * @param {(page: number) => void} choose
   */
  constructor(project, choose) {
    this.project = project;
    this.choose = choose;
  }

  /**
   * @param {Paper} paper
   * @param {boolean} facing
   */
  arrange(paper, facing) {
    if (paper.name !== this.#paper?.name) this.#deck.clear();
    this.#paper = paper;
    const side = 12;
    const width = Math.max(1, Math.floor((this.element.clientWidth - side * 2) / (facing ? 2 : 1)));
    const height = Math.max(1, Math.round((width * paper.height) / paper.width));
    const wasEmpty = this.#deck.layout.width === 1;
    this.#deck.arrange({ count: paper.pages, facing, width, height, gap: 30, side, head: 14, foot: 34 });
    if (wasEmpty) this.#deck.bringIntoView(this.#current[0] ?? 0);
  }

  /** @param {number[]} pages Those on the desk. */
  follow(pages) {
    if (String(pages) === String(this.#current)) return;
    this.#current = pages;
    this.#deck.bringIntoView(pages[0] ?? 0);
    this.#mark();
  }

  #mark() {
    const { cards } = this.#deck;
    for (const [page, { element }] of cards) setAttributes(element, { "aria-selected": this.#current.includes(page) });
    setAttributes(this.element, {
      "aria-activedescendant": cards.get(this.#current[0])?.element.id,
      "aria-multiselectable": this.#deck.layout.facing,
    });
  }

  /**
   * @param {number} page
   * @returns {Card}
   */
  #make(page) {
    const picture = new Picture(this.project, this.#paper?.name ?? "", page);
    const element = h(
      "div",
      {
        class: "thumbnail",
        role: "option",
        id: newId(),
        "aria-label": `Page ${page + 1}`,
        "aria-posinset": page + 1,
        onclick: () => this.choose(page),
      },
      h("div", { class: "leaf-sheet" }, picture.element),
      h("span", {}, String(page + 1)),
    );
    return {
      element,
      update: ({ width, count }, share) => {
        if (this.#paper) layOver(picture.element, wholeSheet(this.#paper), this.#paper);
        setAttributes(element, { "aria-setsize": count });
        picture.want(width, share === null ? urgency.never : urgency.thumbnail + (share ? 0 : 0.5));
      },
      end: () => picture.end(),
    };
  }
}
