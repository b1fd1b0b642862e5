// Who gets a worksheet: so many pupils, a list of them, or a class list in a file.
import { button, counted, fill, h, icon } from "../../shell/dom.js";
import { get } from "../../shell/server.js";
import { fieldsOf } from "../field.js";
import { asText, hesitation, saveAsTyped } from "../typing.js";
import { addButton, cardList } from "./cards.js";
import { takeFiles } from "./dropzone.js";
import { fileChooser } from "./files.js";
import { askForNames } from "./paste.js";
import { asMap, commaItemsOf, itemForm, listStore } from "./store.js";
import { summaryOf } from "./summary.js";
import { waysControl } from "./ways.js";

/** @import { Value } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */
/** @import { Roster } from "./paste.js" */

/** As the recipe's reader tells them apart. @param {Value | undefined} value */
function wayOf(value) {
  if (typeof value !== "string") return Array.isArray(value) ? "Names" : "A number";
  if (/^[-\d., ]*$/.test(value)) return "A number";
  return value.includes(",") && !/\.[^ ,.]{2,}$/.test(value) ? "Names" : "Class list";
}

/** @param {Field} field @returns {Control} */
function countControl(field) {
  const box = h("input", { class: "input", id: field.id, type: "number", min: 1, placeholder: "How many?" });
  // Without `pupils` the recipe would be a book's.
  const read = (/** @type {string} */ text) => text.trim() || field.form.value(field.path);
  const note = h("p", { class: "list-note" }, "Each sheet has a line for the pupil to write a name on.");
  return {
    element: h("div", { class: "list-stack" }, box, note),
    sync: saveAsTyped(box, { ...field, signal: field.form.signal, wait: hesitation, read }),
  };
}

/** @param {Field} field @returns {Control} */
function namesControl(field) {
  const { form } = field;
  const store = listStore(field, commaItemsOf);
  const cards = cardList(field, store, {
    face: (item, index) => ({
      title: asText(asMap(item, "name").name) || `Pupil ${index + 1}`,
      note: summaryOf(asMap(item), ["name"]),
      fixed: store.items().length === 1,
    }),
    body: (index, signal) => fieldsOf(itemForm(field, store, index, signal, "name"), "pupil", [...field.path, index]),
    opened: (index) => form.viewer?.show({ group: index }),
  });

  async function paste(text = "") {
    const answer = await askForNames(text, store.items().length);
    if (answer?.replacing) await cards.apply(async () => field.set(answer.pupils));
    else if (answer) await cards.add(answer.pupils);
  }

  const box = h("input", { class: "input", dir: "auto", "aria-label": "A new pupil’s name", placeholder: "Name" });
  async function add() {
    const name = box.value.trim();
    box.value = "";
    box.focus();
    if (/[,;\t]/.test(name)) return paste(name);
    if (name) await cards.add([name]);
    box.scrollIntoView({ block: "nearest" });
  }
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && add());
  // A box of one line would run the names together.
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    paste(text);
  });

  const total = h("span", { class: "list-note" });
  const paster = button({ class: "button small" }, () => paste(), "Paste a list…");
  const element = h(
    "div",
    { class: "list-stack" },
    h("div", { class: "list-actions" }, paster, h("span", { class: "spacer" }), total),
    cards.element,
    h("div", { class: "list-actions" }, box, addButton("Add", add)),
  );
  const sync = () => {
    cards.sync();
    total.textContent = store.items().length ? counted(store.items().length, "pupil") : "";
  };
  return { element, sync, reveal: cards.reveal };
}

/** @param {Field} field @returns {Control} */
function rosterControl(field) {
  // Removing the file leaves worksheets, for as many as it named.
  let size = 1;
  const chooser = fileChooser({ ...field, set: (name) => field.set(name ?? String(size)) }, "roster");
  const found = h("div", { class: "list-stack", hidden: true });
  let asked = "";
  async function sync() {
    chooser.sync();
    const name = asText(field.value());
    const now = name && `${name} ${field.form.project?.state.preview}`;
    if (now === asked) return;
    asked = now;
    /** @type {Roster | null} */
    const roster = name ? await get("roster", { name }).catch(() => null) : null;
    if (now !== asked) return;
    found.hidden = !roster;
    if (!roster) return;
    size = roster.pupils.length;
    const names = roster.pupils.slice(0, 5).map((pupil) => `\u2068${asText(asMap(pupil, "name").name)}\u2069`);
    note.textContent = `${counted(size, "pupil")}: ${names.join(", ")}${size > names.length ? "…" : "."}`;
    copier.onclick = () => field.set(roster.pupils);
  }
  const note = h("p", { class: "list-note" });
  const copier = h("button", { type: "button", class: "list-link" }, "Copy the names here, to edit them");
  return { element: h("div", { class: "list-stack" }, chooser.element, fill(found, note, copier)), sync };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function pupilsControl(field) {
  const control = waysControl(
    field,
    [
      { name: "A number", sign: icon("M9.5 4L8 20M16 4l-1.5 16M4.5 9h15.5M4 15h15.5"), control: countControl },
      { name: "Names", sign: icon("M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01"), control: namesControl },
      { name: "Class list", sign: icon("M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14"), control: rosterControl },
    ],
    wayOf,
  );
  const take = (/** @type {string[]} */ [name]) => field.set(name);
  control.element.append(takeFiles(control.element, { sort: "roster", take, signal: field.form.signal }).status);
  return control;
}
