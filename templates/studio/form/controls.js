// The controls that follow from a key's type alone.
import { h } from "../shell/dom.js";
import { hesitation, saveAsTyped } from "./typing.js";

/** @import { Control, Field } from "./field.js" */

/**
 * A box for one line, which saves as it is typed in.
 * @param {Field} field
 * @returns {Control}
 */
export function textControl(field) {
  const element = h("input", { class: "input", id: field.id, "aria-describedby": field.helpId });
  return { element, sync: saveAsTyped(element, { ...field, signal: field.form.signal, wait: hesitation }) };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function plainControl(field) {
  return textControl(field);
}
