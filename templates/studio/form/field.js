// A key at its place in a recipe: its label, its control, its help and its mistakes.
import { h } from "../shell/dom.js";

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
 */

/**
 * The fields of the map at `path`, the common ones first.
 * @param {Form} _form
 * @param {string} _scope
 * @param {Path} _path
 * @param {string[]} [_names] Only these keys.
 */
export function fieldsOf(_form, _scope, _path, _names) {
  return h("div");
}
