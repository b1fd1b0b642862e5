// A key at its place in a recipe: its label, its control, its help and its mistakes.
import { capitalised, h, newId } from "../shell/dom.js";
import { plainControl } from "./controls.js";
import { listFor } from "./lists/lists.js";
import { pickerFor } from "./pickers/pickers.js";

/** @import { Viewer } from "../see/viewer.js" */
/** @import { Project } from "../shell/project.js" */
/** @import { Catalogue, Key, Path, Value } from "../types.js" */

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
export const singleControl = (field) => pickerFor(field) ?? plainControl(field);

/**
 * A field with its label, help and mistakes.
 * @param {Field} field
 */
export function fieldView(field) {
  const { form, key } = field;
  const control = listFor(field) ?? singleControl(field);
  form.watch(control.sync, form.signal);
  return h(
    "div",
    { class: "field", "data-key": key.name, "data-scope": field.scope },
    h("label", { id: field.labelId, for: field.id }, capitalised(key.name.replaceAll("-", " "))),
    control.element,
    h("p", { class: "help", id: field.helpId }, key.help),
  );
}

/**
 * The fields of the map at `path`, the common ones first. They follow the recipe until the form's signal.
 * @param {Form} form
 * @param {string} scope
 * @param {Path} path
 * @param {string[]} [names] Only these keys, in this order, and none of them under "More".
 */
export function fieldsOf(form, scope, path, names) {
  const all = form.catalogue.keys.filter((key) => key.scopes.includes(scope));
  const keys = names?.flatMap((name) => all.find((key) => key.name === name) ?? []) ?? all;
  return h("div", { class: "fields" }, ...keys.map((key) => fieldView(fieldAt(form, scope, [...path, key.name], key))));
}
