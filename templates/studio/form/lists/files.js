// Choosing a file for a key: a new one, or one that is already in the folder.
import { openDialog } from "../../shell/dialogs.js";
import { button, fill, h, icon, iconButton } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { addressOf, sentenceOf } from "../../shell/server.js";
import { asText } from "../typing.js";
import { dropZone, invitation, takeFiles } from "./dropzone.js";
import { SORTS, filesOf, isPicture, sizeOf } from "./uploads.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Control, Field } from "../field.js" */
/** @import { OwnFile } from "./uploads.js" */

const SHEET = "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6";

/**
 * A small picture of a file, or else a sign for one.
 * @param {string} name
 * @param {string} [version] Lets the browser keep it.
 */
export function thumbnail(name, version) {
  const frame = h("span", { class: "file-thumb" });
  const sign = () => fill(frame, icon(SHEET));
  if (!isPicture(name)) return sign();
  const src = addressOf("thumbnail", version ? { name, version } : { name });
  return fill(frame, h("img", { alt: "", loading: "lazy", draggable: "false", onerror: sign, src }));
}

/**
 * A name over a line about it.
 * @param {string} title
 * @param {string} note
 */
export const nameAndNote = (title, note = "") =>
  h(
    "span",
    { class: "item-words" },
    h("bdi", { class: "item-title", title }, title),
    note && h("span", { class: "item-note", title: note }, note),
  );

/**
 * A field's buttons and boxes, under its label.
 * @param {Field} field
 * @param {Child[]} children
 */
export const groupFor = (field, ...children) =>
  h("div", { class: "list-stack", role: "group", "aria-labelledby": field.labelId }, ...children);

/**
 * Asks for files in a dialog. None if it is closed.
 * @param {string} sort
 * @param {{ several?: boolean, except?: string[] }} options
 * @returns {Promise<string[]>}
 */
export function chooseFiles(sort, { several = false, except = [] } = {}) {
  const closed = new AbortController();
  /** @type {string[]} */
  let chosen = [];
  /** In the order in which they were ticked. @type {Set<string>} */
  const ticked = new Set();
  const finish = (/** @type {string[]} */ names) => {
    chosen = names;
    dialog.close();
  };
  const add = button({ class: "button primary", disabled: true }, () => finish([...ticked]), "Add");
  const shelf = h("div", { class: "file-shelf" }, h("p", { class: "muted" }, "Looking…"));

  /** @param {OwnFile} file */
  function offer({ name, bytes, version, title }) {
    const face = [thumbnail(name, version), nameAndNote(title || name, title ? name : sizeOf(bytes))];
    if (!several) return button({ class: "file-offer" }, () => finish([name]), ...face);
    const onchange = () => {
      if (!ticked.delete(name)) ticked.add(name);
      add.disabled = !ticked.size;
    };
    const box = h("input", { type: "checkbox", checked: ticked.has(name), onchange });
    return h("label", { class: "file-offer" }, box, ...face);
  }

  async function list() {
    try {
      const files = (await filesOf(sort)).filter(({ name }) => !except.includes(name));
      const none = h("p", { class: "muted" }, `There are no ${SORTS[sort][1]} in this folder yet.`);
      fill(shelf, ...(files.length ? files.map(offer) : [none]));
    } catch (error) {
      fill(shelf, h("p", { role: "alert" }, sentenceOf(error)));
    }
  }

  /** The dialog stays to say why some were refused. @type {(names: string[], all: boolean) => void} */
  const take = (names, all) => {
    if (all) return finish([...new Set([...ticked, ...names])]);
    for (const name of names) ticked.add(name);
    add.disabled = false;
    list();
  };
  const dialog = openDialog(
    { title: `Choose ${SORTS[sort][several ? 1 : 0]}`, class: "file-dialog" },
    dropZone({ sort, several, take, signal: closed.signal }),
    h("h3", {}, "In this folder"),
    shelf,
    several && h("div", { class: "actions" }, add),
  );
  list();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      closed.abort();
      resolve(chosen);
    }),
  );
}

/**
 * The control for a key that names one file.
 * @param {Field} field
 * @param {string} sort
 * @returns {Control}
 */
export function fileChooser(field, sort) {
  const element = groupFor(field);
  const place = h("div");
  /** @type {string | null} */
  let shown = null;
  /** @param {string[]} names */
  const take = ([name]) => {
    const saved = field.set(name);
    sync();
    Promise.resolve(saved).then(sync);
  };
  const { status, browse, clear } = takeFiles(element, { sort, take, signal: field.form.signal, id: field.id });
  const choose = async () => {
    const names = await chooseFiles(sort, { except: ownLock(field) });
    if (names.length) take(names);
  };

  function sync() {
    const name = asText(field.value());
    if (name === shown) return;
    shown = name;
    clear();
    const focused = place.contains(document.activeElement);
    const chosen = () =>
      h(
        "div",
        { class: "file-chosen" },
        thumbnail(name),
        nameAndNote(name),
        iconButton(`Replace ${name}`, icons.again, choose),
        iconButton(`Remove ${name}`, icons.bin, () => take([])),
      );
    const existing = button({ class: "button quiet small" }, choose, "From this folder…");
    fill(place, name ? chosen() : invitation(sort, false, browse, existing));
    if (focused) place.querySelector("button")?.focus();
  }
  return { element: fill(element, place, status), sync };
}

/**
 * A recipe can neither take nor avoid its own puzzles.
 * @param {Field} field
 */
export const ownLock = ({ form }) => (form.project ? [form.project.name.replace(/\.\w+$/, ".lock")] : []);
