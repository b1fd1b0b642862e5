// A list of cards, each of which may be moved, removed, or opened to show its fields.
import { notify } from "../../shell/dialogs.js";
import { button, fill, h, icon, iconButton, newId, setAttributes } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { alike } from "../../shell/project.js";
import { nameAndNote, thumbnail } from "./files.js";
import { makeSortable } from "./sortable.js";

/** @import { Path, Value } from "../../types.js" */
/** @import { Field } from "../field.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Face What a closed card shows.
 * @property {string} title
 * @property {string} [note]
 * @property {string} [file] To show a small picture of.
 * @property {boolean} [fixed] It cannot be removed.
 */

/**
 * @typedef {object} Cards
 * @property {(item: Value, index: number) => Face} face
 * @property {(index: number, signal: AbortSignal) => HTMLElement} [body] Called each time that a card opens.
 * @property {(index: number) => unknown} [opened] Called when the user opens one.
 * @property {(item: Value) => Value | undefined} [copy] What "Duplicate" adds, if anything.
 */

const GRIP = "M9 6h.01M15 6h.01M9 12h.01M15 12h.01M9 18h.01M15 18h.01";

/**
 * Cards stand for positions, not items, so a change only rewrites the faces that differ. One is open at a time.
 * @param {Field} field
 * @param {Store} store
 * @param {Cards} cards
 */
export function cardList(field, store, cards) {
  const { form } = field;
  const helpId = newId();
  const list = h("ol", { class: "items", "aria-labelledby": field.labelId });
  const spoken = h("p", { class: "unseen", "aria-live": "assertive" });
  const help = h("p", { id: helpId, hidden: true }, "Drag it, use the arrow keys, or press it for buttons.");
  const element = h("div", { class: "items-frame", tabindex: -1 }, list, spoken, help);
  /** @type {ReturnType<typeof card>[]} */
  const rows = [];
  /** @type {{ index: number, item: Value, count: number, ended: AbortController } | null} */
  let open = null;
  /** The card that shows its buttons for moving. */
  let nudging = -1;
  form.signal.addEventListener("abort", () => open?.ended.abort());

  /** @param {Path | null} path */
  const stepIn = (path) =>
    field.path.every((step, at) => path?.[at] === step) ? path?.[field.path.length] : undefined;

  function close() {
    if (!open) return;
    const { ended, index } = open;
    open = null;
    // What is still being typed is saved now, while the item has its place.
    ended.abort();
    rows[index]?.unfold(null);
  }

  /** @param {number} index */
  function show(index) {
    close();
    const items = store.items();
    if (!cards.body || index >= items.length) return;
    open = { index, item: items[index], count: items.length, ended: new AbortController() };
    rows[index].unfold(cards.body(index, open.ended.signal));
  }

  /** @param {() => Promise<unknown>} change */
  async function apply(change) {
    close();
    const saved = change();
    sync();
    const met = await saved;
    sync();
    return met !== false;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {"handle" | "up" | "down"} held What keeps the focus.
   */
  function move(from, to, held = "handle") {
    const { move } = store;
    if (!move || to < 0 || to >= rows.length) return;
    spoken.textContent = `${rows[from].title()} is now ${to + 1} of ${rows.length}.`;
    nudging = nudging === from ? to : -1;
    apply(() => move(from, to));
    rows[to][held].focus();
  }

  /** @param {number} index */
  async function remove(index) {
    const [item, title] = [store.items()[index], rows[index].title()];
    nudging = -1;
    const removed = apply(() => store.remove(index));
    (rows[Math.min(index, rows.length - 1)]?.first() ?? element).focus();
    if (!(await removed)) return;
    const version = form.project?.state.version;
    // The recipe's own undo also brings back comments, but only while this is its last step.
    const action = () =>
      form.project && form.project.state.version === version && !form.project.saving
        ? form.project.undo()
        : apply(() => store.insert(Math.min(index, store.items().length), [item]));
    notify(`Removed “${title}”.`, { label: "Undo", action });
  }

  /**
   * @param {Value[]} items
   * @param {{ at?: number, opening?: boolean }} options
   */
  async function add(items, { at = store.items().length, opening = false } = {}) {
    if (!items.length || !(await apply(() => store.insert(at, items))) || !rows[at]) return;
    spoken.textContent = `Added ${items.length > 1 ? items.length : rows[at].title()}.`;
    if (opening) enter(at);
    else rows[at].element.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  function duplicate(index) {
    const copy = cards.copy?.(store.items()[index]);
    if (copy === undefined) return notify("There is no room for another.");
    return add([copy], { at: index + 1, opening: true });
  }

  /** Opens a card for the user. @param {number} index */
  function enter(index) {
    nudging = -1;
    sync();
    show(index);
    rows[index]?.first().focus({ preventScroll: true });
    rows[index]?.element.scrollIntoView({ block: "nearest" });
    cards.opened?.(index);
  }

  /** @param {number} index */
  function card(index) {
    const toggle = () => (open?.index === index ? close() : enter(index));
    const nudge = () => {
      nudging = nudging === index ? -1 : index;
      if (open?.index === index) close();
      sync();
    };
    const handle = button({ class: "item-handle", "aria-describedby": helpId }, nudge, icon(GRIP));
    const main = cards.body
      ? button({ class: "item-main", "aria-expanded": false }, toggle)
      : h("div", { class: "item-main" });
    const up = iconButton("Move up", "M12 19V5M6 11l6-6 6 6", () => move(index, index - 1, "up"));
    const down = iconButton("Move down", "M12 5v14M6 13l6 6 6-6", () => move(index, index + 1, "down"));
    const bin = iconButton("Remove", icons.bin, () => remove(index));
    const copier = iconButton("Duplicate", icons.copy, () => duplicate(index));
    const head = h("div", { class: "item-head" });
    const element = h("li", { class: "item" }, head);
    fill(head, store.move && handle, main, bin);
    makeSortable(handle, element, move);
    /** @type {Face} */
    let face = { title: "" };
    /** @type {unknown} */
    let shown = null;
    return {
      element,
      handle,
      up,
      down,
      title: () => face.title,
      first: () => (cards.body ? main : store.move ? handle : bin),
      /** @param {HTMLElement | null} body */
      unfold(body) {
        if ([head.nextElementSibling, copier].some((part) => part?.contains(document.activeElement))) main.focus();
        head.nextElementSibling?.remove();
        main.setAttribute("aria-expanded", String(Boolean(body)));
        element.classList.toggle("open", Boolean(body));
        if (body) element.append(h("div", { class: "item-body" }, body));
        if (body && cards.copy) main.after(copier);
        else copier.remove();
      },
      /**
       * @param {Face} next
       * @param {"error" | "warning" | undefined} fault
       */
      update(next, fault) {
        const state = [next, fault, nudging === index, rows.length - 1 === index];
        if (alike(state, shown)) return;
        [face, shown] = [next, state];
        const { title, note, file, fixed } = face;
        const said = fault === "error" ? "Has a mistake" : "Has a warning";
        const sign =
          fault &&
          h("span", { class: `item-${fault}`, role: "img", "aria-label": said, title: said }, icon(icons[fault]));
        fill(
          main,
          file && thumbnail(file),
          nameAndNote(title, note),
          sign,
          cards.body && nudging !== index && icon(icons.down),
        );
        main.title = [title, note].filter(Boolean).join("\n");
        head.classList.toggle("tall", Boolean(note || file));
        setAttributes(handle, { "aria-label": `Move ${title}`, "aria-expanded": nudging === index });
        setAttributes(bin, { "aria-label": `Remove ${title}`, hidden: Boolean(fixed) || nudging === index });
        setAttributes(up, { "aria-disabled": index === 0 });
        setAttributes(down, { "aria-disabled": index === rows.length - 1 });
        if (nudging !== index) for (const arrow of [up, down]) arrow.remove();
        else if (!up.isConnected) head.append(up, down);
      },
    };
  }

  /** An undo, or another tab, may have moved or removed the item that is open. @param {Value[]} items */
  function follow(items) {
    if (!open) return;
    const { index, item, count } = open;
    const moved = alike(items[index], item) ? index : items.findIndex((other) => alike(other, item));
    const edited = items.length === count && (moved < 0 || rows[index].element.contains(document.activeElement));
    if (moved === index || edited) Object.assign(open, { item: items[index], count: items.length });
    else if (moved < 0) close();
    else show(moved);
  }

  function sync() {
    const items = store.items();
    while (rows.length < items.length) list.append(rows[rows.push(card(rows.length)) - 1].element);
    follow(items);
    for (const row of rows.splice(items.length)) row.element.remove();
    /** @type {Map<unknown, "error" | "warning">} */
    const faults = new Map();
    for (const { path, warning } of form.project?.state.mistakes ?? []) {
      if (faults.get(stepIn(path)) !== "error") faults.set(stepIn(path), warning ? "warning" : "error");
    }
    for (const [index, item] of items.entries())
      rows[index].update(cards.face(item, index), faults.get(store.step(index)));
  }

  /** @param {Path} path */
  function reveal(path) {
    const step = stepIn(path);
    const index = rows.findIndex((_, at) => store.step(at) === step);
    if (index >= 0 && open?.index !== index) show(index);
  }
  return { element, sync, reveal, add, enter, apply };
}

/**
 * @param {string} words
 * @param {() => unknown} action
 */
export const addButton = (words, action) => button({ class: "button small" }, action, icon(icons.plus), words);
