// Fields that are folded away until they are wanted.
import { h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { fieldAt, fieldsOf, keysOf } from "./field.js";
import { placesOf } from "./places.js";
import { applies, isSet } from "./usual.js";

/** @import { Path } from "../types.js" */
/** @import { Form } from "./field.js" */

/**
 * It says how many of its keys are set, and opens by itself for a mistake in one.
 * @param {Form} form
 * @param {string} scope
 * @param {Path} path
 * @param {string[]} names
 */
export function moreFields(form, scope, path, names, words = "More") {
  const keys = keysOf(form, scope).filter(({ name }) => names.includes(name));
  const fields = keys.map((key) => fieldAt(form, scope, [...path, key.name], key));
  const count = h("span", { class: "set-count" });
  const element = h("details", { class: "more" }, h("summary", {}, icon(icons.forward), words, " ", count));
  const build = () => {
    if (element.childElementCount === 1) element.append(fieldsOf(form, scope, path, names));
  };
  const open = () => {
    build();
    element.open = true;
  };
  element.addEventListener("click", build);
  element.addEventListener("toggle", build);
  form.watch(() => {
    const set = fields.filter(isSet).length;
    count.textContent = set ? `${set} in use` : "";
    element.hidden = !element.open && !fields.some((field) => applies(field) || field.value() !== undefined);
  }, form.signal);
  placesOf(form.project)?.addFold({ paths: fields.map((field) => field.path), open }, form.signal);
  return element;
}
