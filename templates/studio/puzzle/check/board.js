// The grid on which a puzzle is entered, with its tools and its pad.
import { say } from "../../form/pickers/choices.js";
import { button, fill, h, newId, setAttributes } from "../../shell/dom.js";
import { cageTool, totalTool } from "./clues.js";
import { allCells, beside, isBlank, placeOf } from "./draft.js";
import { drawingOf, layoutOf } from "./drawing.js";
import { cellNames } from "./spoken.js";
import { blockTool, digitTool, regionTool } from "./tools.js";

/** @import { Sheet } from "./sheet.js" */
/** @import { Tool } from "./tools.js" */

/** @type {Record<string, number[]>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, (typeof digitTool)[]>} */
const clueTools = { killer: [cageTool], calcudoku: [cageTool], kakuro: [blockTool, totalTool] };

export class Board {
  cursor = 0;
  /** @type {number[]} */
  #flagged = [];
  /** @type {(typeof digitTool)[]} */
  #makers = [];
  #maker = digitTool;
  /** @type {Tool} */
  #tool;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {HTMLElement[]} */
  #keys = [];
  #shape = "";
  #objection = "";
  #pressed = false;
  #picture = h("div");
  #advice = h("p", { class: "board-advice", id: newId(), "aria-live": "polite" });
  #spoken = h("p", { class: "unseen", "aria-live": "polite" });
  #toolbar = h("div", { class: "segments", role: "group", "aria-label": "What to enter" });
  #pad = h("div", { class: "board-pad", role: "group", "aria-label": "Keypad" });
  #grid = h("div", {
    class: "board-cells",
    role: "grid",
    tabindex: 0,
    "aria-label": "The puzzle",
    "aria-multiselectable": true,
    "aria-describedby": this.#advice.id,
    onkeydown: (event) => this.#onKey(event),
    onpointerdown: (event) => this.#onPress(event),
    onpointermove: (event) => this.#onDrag(event),
    onlostpointercapture: () => this.#onRelease(),
  });
  #frame = h("div", { class: "board-frame" }, this.#grid, this.#picture);
  element = h(
    "section",
    { class: "board", "aria-label": "Grid" },
    h("div", { class: "board-head" }, this.#toolbar, this.#advice),
    h("div", { class: "board-room" }, this.#frame),
    this.#pad,
    this.#spoken,
  );

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.#tool = digitTool(this);
    // A click on a key leaves the keyboard's focus on the grid.
    this.#pad.addEventListener("mousedown", (event) => event.preventDefault());
    sheet.watch((whole) => {
      if (whole) this.#setOut();
      this.#draw();
    });
  }

  /** @param {string} words */
  object(words) {
    this.#objection = words;
  }

  /** @param {number[]} cells Those that the verdict is about. */
  flag(cells) {
    this.#flagged = cells;
    this.#draw();
  }

  #setOut() {
    const { draft } = this.sheet;
    const shape = [draft.kind, draft.rows, draft.cols, Boolean(draft.regions)].join();
    if (shape === this.#shape) return this.#take(this.#maker);
    this.#shape = shape;
    this.#flagged = [];
    this.#pad.classList.toggle("deep", draft.kind === "kakuro" || draft.kind === "calcudoku");
    this.cursor = draft.kind === "kakuro" ? Math.max(0, beside(draft, 0, 1, 1)) : 0;
    const { width, height, corner } = layoutOf(draft);
    this.#frame.style.setProperty("--across", `${width}`);
    this.#frame.style.setProperty("--down", `${height}`);
    this.#cells = allCells(draft).map((cell) => {
      const element = h("div", { role: "gridcell", id: newId() });
      const [x, y] = corner(cell);
      Object.assign(element.style, { left: `${(x / width) * 100}%`, top: `${(y / height) * 100}%` });
      return element;
    });
    const rowAt = (/** @type {number} */ row) => this.#cells.slice(row * draft.cols, (row + 1) * draft.cols);
    fill(this.#grid, ...Array.from({ length: draft.rows }, (_, row) => h("div", { role: "row" }, ...rowAt(row))));

    this.#makers = [...(draft.regions ? [regionTool] : []), ...(clueTools[draft.kind] ?? []), digitTool];
    const choice = (/** @type {typeof digitTool} */ maker) => {
      const { name } = maker({ sheet: this.sheet, cursor: 0, object() {} });
      return button({ class: "tab" }, () => this.#act(() => this.#take(maker)), name);
    };
    fill(this.#toolbar, ...this.#makers.map(choice));
    this.#toolbar.hidden = this.#makers.length < 2;
    // A finished grid's shape is seldom what needs correcting, and a stray tap would change it.
    const finished = !isBlank(draft) && !draft.regions?.includes(0);
    this.#take(this.#makers.find((maker) => !finished || (maker !== regionTool && maker !== blockTool)) ?? digitTool);
  }

  /** @param {typeof digitTool} maker */
  #take(maker) {
    this.#maker = maker;
    this.#tool = maker(this);
    this.#makers.forEach((its, at) => setAttributes(this.#toolbar.children[at], { "aria-pressed": its === maker }));
    this.#grid.classList.toggle("draggable", Boolean(this.#tool.drag));
    const pad = this.#tool.pad();
    this.#keys = pad.map(({ key, label, name }) => {
      const press = () => this.#act(() => this.#tool.key(key, true));
      return button(
        { "aria-label": name, title: name, class: label.length > 2 ? "button wide" : "button" },
        press,
        label,
      );
    });
    const row = (/** @type {boolean} */ numbers) =>
      h("div", { class: "board-pad-row" }, ...this.#keys.filter((_, at) => /^\d/.test(pad[at].key) === numbers));
    fill(this.#pad, row(true), row(false));
  }

  /** @param {() => unknown} action */
  #act(action) {
    const { cursor, sheet } = this;
    const { draft } = sheet;
    this.#objection = "";
    const outcome = action();
    this.#draw();
    if (sheet.draft !== draft) this.#spoken.textContent = this.#cells[cursor].getAttribute("aria-label");
    return outcome;
  }

  #draw() {
    const { draft } = this.sheet;
    const lit = this.#tool.lit?.() ?? [];
    const marks = { lit, flagged: this.#flagged, cursor: this.cursor, regionNumbers: this.#maker === regionTool };
    fill(this.#picture, drawingOf(draft, marks));
    const nameOf = cellNames(draft);
    this.#cells.forEach((element, cell) => {
      setAttributes(element, { "aria-label": nameOf(cell), "aria-selected": lit.includes(cell) });
    });
    this.#grid.setAttribute("aria-activedescendant", this.#cells[this.cursor].id);
    this.#tool.pad().forEach(({ chosen, off }, at) => {
      setAttributes(this.#keys[at], { "aria-pressed": chosen, "aria-disabled": off });
    });
    const words = this.#objection || this.#tool.advice;
    say(this.#advice, words);
    this.#advice.classList.toggle("objection", Boolean(this.#objection));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return;
    const move = () => {
      const from = this.cursor;
      const to = beside(this.sheet.draft, from, arrows[event.key][0], arrows[event.key][1]);
      if (to >= 0) this.cursor = to;
      this.#tool.move?.(from, event.shiftKey);
      return true;
    };
    if (!this.#act(event.key in arrows ? move : () => this.#tool.key(event.key, false))) return;
    event.preventDefault();
    this.#cells[this.cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * The cell under the pointer, or -1, and how far into it that is. A gap belongs to the cell before it.
   * @param {PointerEvent} event
   */
  #pointedAt({ clientX, clientY }) {
    const { draft } = this.sheet;
    const { width, margin, pitch } = layoutOf(draft);
    const box = this.#grid.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top].map((pixels) => (pixels / box.width) * width - margin);
    return { cell: beside(draft, 0, Math.floor(y / pitch), Math.floor(x / pitch)), right: x % pitch, down: y % pitch };
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    const { cell, right, down } = this.#pointedAt(event);
    if (cell < 0 || event.button || !event.isPrimary) return;
    this.#grid.setPointerCapture(event.pointerId);
    this.#pressed = true;
    this.#act(() => {
      const from = this.cursor;
      this.cursor = cell;
      this.#tool.press?.(right, down, from);
    });
  }

  /** @param {PointerEvent} event */
  #onDrag(event) {
    if (!this.#pressed || !this.#tool.drag || !event.isPrimary) return;
    const { cell, right, down } = this.#pointedAt(event);
    // A finger that cuts a corner, or slips over a line, does not mean the cell beyond it.
    if (cell < 0 || cell === this.cursor || Math.hypot(right - 0.5, down - 0.5) > 0.42) return;
    const { draft } = this.sheet;
    const [row, column] = placeOf(draft, cell);
    this.#act(() => {
      // A quick stroke is reported only every few cells.
      while (this.cursor !== cell) {
        const [fromRow, fromColumn] = placeOf(draft, this.cursor);
        this.cursor = beside(draft, this.cursor, Math.sign(row - fromRow), Math.sign(column - fromColumn));
        this.#tool.drag?.();
      }
    });
  }

  #onRelease() {
    if (this.#pressed && this.#tool.release) this.#act(this.#tool.release);
    this.#pressed = false;
  }
}
