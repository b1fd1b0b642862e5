// Pages of one size in a scrolling column, singly or facing. Only those near the view are in the document.
import { h } from "../shell/dom.js";

/**
 * @typedef {object} Layout In CSS pixels.
 * @property {number} count
 * @property {boolean} facing The first page then stands alone, on the right.
 * @property {number} width Of a page.
 * @property {number} height
 * @property {number} gap Between rows.
 * @property {number} side
 * @property {number} head
 * @property {number} foot
 */

/**
 * @typedef {object} Card
 * @property {HTMLElement} element
 * @property {(layout: Layout, share: number | null) => void} update
 *   `share` is how much of it, or of the view, they have in common: from 0 to 1, or null while the deck is hidden.
 * @property {() => void} end
 */

export class Deck {
  /** @type {Layout} */
  layout = { count: 0, facing: false, width: 1, height: 1, gap: 0, side: 0, head: 0, foot: 0 };
  /** @type {Map<number, Card>} */
  cards = new Map();
  #field = h("div", { class: "deck-field", role: "presentation" });
  /** In rows. A hidden element forgets how far it was scrolled. */
  #scrolled = 0;

  /**
   * @param {HTMLElement} element
   * @param {(page: number) => Card} make
   * @param {() => void} [onMove]
   */
  constructor(element, make, onMove) {
    this.element = element;
    this.make = make;
    this.onMove = onMove;
    element.append(this.#field);
    element.addEventListener("scroll", () => this.#follow(), { passive: true });
  }

  get #pitch() {
    return this.layout.height + this.layout.gap;
  }

  get #hidden() {
    return this.element.clientHeight === 0;
  }

  /** The row that the reader is at. */
  get row() {
    const reach = Math.min(1, this.element.clientHeight / this.#pitch) / 2;
    return Math.max(0, Math.min(Math.floor(this.#scrolled + reach), this.rowOf(this.layout.count - 1)));
  }

  /** @param {number} page */
  rowOf(page) {
    return this.layout.facing ? Math.ceil(page / 2) : page;
  }

  /** @param {number} row */
  pagesOf(row) {
    return (this.layout.facing ? [row * 2 - 1, row * 2] : [row]).filter(
      (page) => page >= 0 && page < this.layout.count,
    );
  }

  /** @param {number} page */
  shareOf(page) {
    const { scrollTop, clientHeight } = this.element;
    const { head, height } = this.layout;
    const top = head + this.rowOf(page) * this.#pitch - scrollTop;
    return Math.max(0, Math.min(top + height, clientHeight) - Math.max(top, 0)) / Math.min(height, clientHeight);
  }

  /**
   * Keeps the reader's place.
   * @param {Layout} layout
   * @param {{ x: number, y: number }} [pivot] The point of the view that stays still.
   */
  arrange(layout, pivot) {
    const { element } = this;
    const { x, y } = pivot ?? { x: element.clientWidth / 2, y: this.layout.head };
    const across = (element.scrollLeft + x - element.scrollWidth / 2) / this.layout.width;
    // The gaps between rows do not grow with the pages.
    const down = this.#scrolled + (y - this.layout.head) / this.#pitch;
    const within = ((down - Math.floor(down)) * this.#pitch) / this.layout.height;
    const [page = 0] = this.pagesOf(this.row);
    const refolded = layout.facing !== this.layout.facing;
    const same = JSON.stringify(layout) === JSON.stringify(this.layout);
    this.layout = layout;
    const rows = this.rowOf(layout.count - 1) + 1;
    this.#field.style.width = `${layout.width * (layout.facing ? 2 : 1) + layout.side * 2}px`;
    this.#field.style.height = `${layout.head + rows * this.#pitch - layout.gap + layout.foot}px`;
    if (this.#hidden) return this.#follow();
    // Setting it needlessly would halt a smooth scroll.
    if (!same || (element.scrollTop === 0 && this.#scrolled > 0)) {
      const kept = Math.floor(down) * this.#pitch + within * layout.height - (pivot ? y - layout.head : 0);
      const left = across * layout.width + element.scrollWidth / 2 - x;
      element.scrollTo(left, refolded ? this.rowOf(page) * this.#pitch : kept);
    }
    this.#follow();
  }

  /** @param {number} page */
  turnTo(page) {
    this.#scrolled = this.rowOf(Math.max(0, Math.min(page, this.layout.count - 1)));
    this.element.scrollTop = this.#scrolled * this.#pitch;
    this.#follow();
  }

  /** Scrolls only if some of the page is out of view. @param {number} page */
  bringIntoView(page) {
    if (this.#hidden || this.shareOf(page) > 0.99) return;
    const middle = this.layout.head + (this.rowOf(page) + 0.5) * this.#pitch;
    this.element.scrollTop = middle - this.element.clientHeight / 2;
    this.#follow();
  }

  /** The next `arrange` makes every card afresh. */
  clear() {
    for (const page of this.cards.keys()) this.#drop(page);
  }

  /** @param {number} page */
  #drop(page) {
    const card = this.cards.get(page);
    if (card?.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    card?.end();
    card?.element.remove();
    this.cards.delete(page);
  }

  #follow() {
    const { layout, element } = this;
    if (this.#hidden) return this.cards.forEach((card) => card.update(layout, null));
    this.#scrolled = element.scrollTop / this.#pitch;
    const near = [];
    const last = this.#scrolled + element.clientHeight / this.#pitch + 1;
    for (let row = Math.round(this.#scrolled) - 1; row <= last; ++row) near.push(...this.pagesOf(row));
    const shares = new Map(near.map((page) => [page, this.shareOf(page)]));
    for (const page of this.cards.keys()) if (!shares.has(page)) this.#drop(page);
    for (const [page, share] of shares) {
      let card = this.cards.get(page);
      if (!card) {
        card = this.make(page);
        // In the order of reading, and without moving one that may have the focus.
        const later = near.find((other) => other > page && this.cards.has(other)) ?? -1;
        this.#field.insertBefore(card.element, this.cards.get(later)?.element ?? null);
        this.cards.set(page, card);
      }
      const hand = page % 2 ? "left" : "right";
      card.element.dataset.facing = layout.facing ? hand : "";
      Object.assign(card.element.style, {
        left: `${layout.side + (layout.facing && hand === "right" ? layout.width : 0)}px`,
        top: `${layout.head + this.rowOf(page) * this.#pitch}px`,
        width: `${layout.width}px`,
        height: `${layout.height}px`,
      });
      card.update(layout, share);
    }
    this.onMove?.();
  }
}
