// The control for each type of key, and the boxes for words and numbers.
import { button, h, icon, setAttributes } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { chipsControl, choiceControl, flagControl } from "./choices.js";
import { coverControl, marginsControl, pageControl } from "./groups.js";
import { lengthControl } from "./length.js";
import { proseControl } from "./prose.js";
import { seedControl } from "./seed.js";
import { asText, hesitation, linesOf, saveAsTyped } from "./typing.js";
import { placeholderFor, usualFor } from "./usual.js";

/** @import { Attributes } from "../shell/dom.js" */
/** @import { Control, Field } from "./field.js" */
/** @import { Typing } from "./typing.js" */

/** Any start of these is a good value too, so the pages can follow every key. */
const freeWords = ["title", "subtitle", "author", "series", "publisher", "credit", "label", "caption"];
/** These are typed slowly, and are wrong until they are whole. */
const codes = ["isbn", "price", "site"];
/** Where the gallery's starting points want the user's own. */
const standIn = "Your Name";

/**
 * Makes a box the field's own: labelled, with the default as its placeholder, and saved as it is typed in.
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {Field} field
 * @param {Box} element
 * @param {Partial<Typing>} typing
 */
export function boxControl(field, element, typing = {}) {
  setAttributes(element, { id: field.id, "aria-describedby": field.helpId, autocomplete: "off" });
  element.classList.add("input");
  const show = saveAsTyped(element, { ...field, signal: field.form.signal, wait: hesitation, ...typing });
  const sync = () => {
    element.placeholder = placeholderFor(field);
    show();
  };
  return { element, sync };
}

/**
 * A box for one line.
 * @param {Field} field
 * @param {Attributes} attributes
 */
export function textControl(field, attributes = {}) {
  const { name } = field.key;
  const free = freeWords.includes(name);
  const box = h("input", { dir: "auto", spellcheck: String(free), ...attributes });
  box.addEventListener("click", () => {
    if (box.value.endsWith(standIn)) box.setSelectionRange(box.value.length - standIn.length, box.value.length);
  });
  return boxControl(field, box, {
    wait: () => (codes.includes(name) ? 3 * hesitation : free && !/\{[^}]*$/.test(box.value) ? 0 : hesitation),
    show: (value) => asText(value).replace(/\s*\n\s*/g, " "),
  });
}

/**
 * @param {Field} field
 * @returns {Control}
 */
function numberControl(field) {
  const { element: box, sync } = textControl(field, { inputmode: "numeric" });
  /** @type {Record<string, () => number | undefined>} */
  const starts = {
    year: () => new Date().getFullYear(),
    pages: () => field.form.project?.survey?.documents[0]?.pages,
    "max-clue": () => 100,
  };
  const step = (/** @type {number} */ by) => {
    const now = Number(box.value || asText(usualFor(field)) || NaN);
    box.value = String(Number.isInteger(now) ? Math.max(1, now + by) : (starts[field.key.name]?.() ?? 1));
    box.dispatchEvent(new Event("input"));
  };
  box.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  });
  const stepper = (/** @type {string} */ words, /** @type {string} */ path, /** @type {number} */ by) =>
    button({ class: "button square", tabindex: -1, title: words }, () => step(by), icon(path));
  const steppers = [stepper("One fewer", icons.minus, -1), stepper("One more", icons.plus, 1)];
  return { element: h("div", { class: "joined" }, box, ...steppers), sync };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
function openChoiceControl(field) {
  const list = `${field.id}-choices`;
  const { element, sync } = textControl(field, { list });
  const options = field.key.choices.map((value) => h("option", { value }));
  return { element: h("div", {}, element, h("datalist", { id: list }, ...options)), sync };
}

/**
 * A list with an item on each line.
 * @param {Field} field
 */
function linesControl(field) {
  return boxControl(field, h("textarea", { rows: 2 }), {
    show: (value) => (Array.isArray(value) ? value.map(asText).join("\n") : asText(value)),
    read(text) {
      const lines = linesOf(text);
      return lines.length > 1 ? lines : lines[0];
    },
  });
}

/**
 * The control that follows from a key's type.
 * @param {Field} field
 * @returns {Control}
 */
export function plainControl(field) {
  const { name, type, choices } = field.key;
  if (name === "seed") return seedControl(field);
  /** @type {Record<string, (field: Field) => Control>} */
  const makers = {
    prose: proseControl,
    flag: flagControl,
    number: numberControl,
    length: lengthControl,
    choice: choiceControl,
    "open-choice": openChoiceControl,
    list: choices.length ? chipsControl : linesControl,
    page: pageControl,
    cover: coverControl,
    margins: marginsControl,
  };
  return (makers[type] ?? textControl)(field);
}
