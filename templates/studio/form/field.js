// A key at its place in a recipe: its label, its control, its help and its mistakes.
import { button, fill, h, newId, setAttributes } from "../shell/dom.js";
import { plainControl } from "./controls.js";
import { listFor } from "./lists/lists.js";
import { byWeekday } from "./lists/weekdays.js";
import { mistakeCard } from "./mistakes.js";
import { moreFields } from "./more.js";
import { pickerFor } from "./pickers/pickers.js";
import { placesOf } from "./places.js";
import { applies, isSet } from "./usual.js";
import { helpOf, labelOf } from "./words.js";

/** @import { Viewer } from "../see/viewer.js" */
/** @import { Project } from "../shell/project.js" */
/** @import { Catalogue, Key, Mistake, Path, Value } from "../types.js" */

/**
 * @typedef {object} Form What the fields of one part of the screen share.
 * @property {Catalogue} catalogue
 * @property {Project | null} project Null for settings that belong to no recipe, such as a single picture's.
 * @property {Viewer | null} viewer
 * @property {AbortSignal} signal For when these fields are taken off the screen.
 * @property {(path: Path) => Value | undefined} value
 * @property {(path: Path, value: Value | undefined, run?: string) => unknown} set As in `Project`.
 * @property {(listener: () => void, signal: AbortSignal) => void} watch As in `Project`, but not while it is saving.
 */

/**
 * @typedef {object} Field
 * @property {Form} form
 * @property {Key} key
 * @property {Path} path
 * @property {string} scope That of the map in which it stands.
 * @property {string} id For the input that the label names.
 * @property {string} labelId For `aria-labelledby`, where there are several.
 * @property {string} helpId For `aria-describedby`.
 * @property {() => Value | undefined} value
 * @property {(value: Value | undefined, run?: string) => unknown} set
 * @property {boolean} [compact] It is one of several rows, so its control should be small.
 * @property {(name: string) => Value | undefined} nearby What a key is here, or else at the top of the recipe.
 */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {() => void} sync Shows the field's value. It is called at first, and after any change to the recipe.
 * @property {(path: Path) => void} [reveal] Unfolds whatever hides the value at this path, which is within its own.
 */

/**
 * @param {Form} form
 * @param {string} scope
 * @param {Path} path Of the value itself.
 * @param {Key} key
 * @returns {Field}
 */
export function fieldAt(form, scope, path, key) {
  const id = newId();
  return {
    form,
    key,
    path,
    scope,
    id,
    labelId: `${id}-label`,
    helpId: `${id}-help`,
    value: () => form.value(path),
    set: (value, run) => form.set(path, value, run),
    nearby: (name) => form.value([...path.slice(0, -1), name]) ?? form.value([name]),
  };
}

/**
 * The control for one value of a key, without regard to weekdays or files.
 * @param {Field} field
 */
const singleControl = (field) => pickerFor(field) ?? plainControl(field);

/** @param {Field} field */
const controlFor = (field) => listFor(field) ?? singleControl(field);

/**
 * Whether the recipe can do without the key, and stay the same sort of recipe.
 * @param {Field} field
 */
function isOptional({ form, key, path, scope }) {
  if (key.name === "kind") return path.length > 1 ? scope !== "issue" : form.value(["chapters"]) !== undefined;
  return !["chapters", "pupils", "cover"].includes(key.type) && !(key.name === "dates" && scope === "column");
}

/**
 * A field with its label, help and mistakes, and a way back to its default.
 * @param {Field} field
 */
function fieldView(field) {
  const { form, key, scope } = field;
  const { project } = form;
  const control = byWeekday(field, controlFor);
  const label = labelOf(key.name, scope);
  const own = () => element.querySelector(`#${field.id}`);
  const focus = () => {
    const operable = ":is(input, select, textarea, button, summary, [tabindex]):not([tabindex='-1'], :disabled)";
    const all = /** @type {HTMLElement[]} */ ([control.element, ...control.element.querySelectorAll("*")]);
    const stops = all.filter((one) => one.matches(operable) && one.checkVisibility());
    const best = stops.find((one) => one.id === field.id) ?? stops.find((one) => one.matches("[type=radio]:checked"));
    (best ?? stops[0])?.focus({ preventScroll: true });
  };
  const clear = () => {
    focus();
    field.set(undefined);
  };
  const reset = button({ class: "reset" }, clear, "Reset", h("span", { class: "unseen" }, ` ${label}`));
  const cards = h("div", { class: "mistakes", id: `${field.id}-mistakes` });
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "field", "data-key": key.name, "data-scope": scope, "data-type": key.type },
    h("div", { class: "field-head" }, h("label", { id: field.labelId, for: field.id }, label), reset),
    h("p", { class: "help", id: field.helpId }, helpOf(field)),
    control.element,
    cards,
  );
  // A long control would push its mistakes out of sight.
  if (["chapters", "parts", "pupils", "puzzles", "special", "cover"].includes(key.name)) control.element.before(cards);

  let sought = false;
  const sync = () => {
    control.sync();
    reset.hidden = !isOptional(field) || !isSet(field);
    // Emptying a box resets it, and Tab should lead from one box to the next.
    reset.tabIndex = own()?.matches("textarea, input:not([type])") ? -1 : 0;
    const wanted = sought || field.value() !== undefined || cards.firstChild || element.matches(":focus-within");
    element.hidden = !wanted && !applies(field);
  };
  form.watch(sync, form.signal);

  const show = (/** @type {Mistake[]} */ mistakes) => {
    if (cards.matches(":focus-within")) focus();
    fill(cards, ...mistakes.map((mistake) => mistakeCard(mistake, project)));
    if (mistakes.length) element.hidden = false;
    if (mistakes.length && !cards.nextSibling && element.matches(":focus-within")) {
      cards.scrollIntoView({ block: "nearest" });
    }
    const input = own();
    if (!input?.matches("input, textarea, select")) return;
    const invalid = mistakes.some(({ warning }) => !warning);
    setAttributes(input, { "aria-invalid": invalid, "aria-describedby": `${cards.id} ${field.helpId}` });
  };
  const unfold = (/** @type {Path} */ path) => {
    sought = true;
    element.hidden = false;
    control.reveal?.(path);
  };
  placesOf(project)?.add({ path: field.path, element, show, unfold, focus }, form.signal);
  return element;
}

/**
 * @param {Form} form
 * @param {string} scope
 */
export const keysOf = (form, scope) => form.catalogue.keys.filter((key) => key.scopes.includes(scope));

/** The keys that are not folded away, by scope. @type {Record<string, string>} */
const common = {
  chapter: "title kind variant size level difficulty count",
  pupil: "name level size difficulty count kind variant",
  issue: "kind variant size level difficulty",
  special: "title kind variant size level difficulty",
  generate: "variant size level difficulty",
  cover: "design colours blurb art stock",
};

/**
 * The fields of the map at `path`, the common ones first. They follow the recipe until the form's signal.
 * @param {Form} form
 * @param {string} scope
 * @param {Path} path
 * @param {string[]} [names] Only these keys, in this order, and none of them under "More".
 * @returns {HTMLElement}
 */
export function fieldsOf(form, scope, path, names) {
  const all = keysOf(form, scope);
  const first = names ?? common[scope]?.split(" ") ?? all.map(({ name }) => name);
  const keys = first.flatMap((name) => all.find((key) => key.name === name) ?? []);
  const rest = names ? [] : all.flatMap(({ name }) => (first.includes(name) ? [] : name));
  return h(
    "div",
    { class: "fields" },
    ...keys.map((key) => fieldView(fieldAt(form, scope, [...path, key.name], key))),
    rest.length > 0 && moreFields(form, scope, path, rest),
  );
}
