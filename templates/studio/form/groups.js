// Keys that may hold a map of others: a page of words, the margins and the cover.
import { h } from "../shell/dom.js";
import { valueAt } from "../shell/project.js";
import { pills, switchControl } from "./choices.js";
import { fieldAt, fieldsOf, keysOf } from "./field.js";
import { isMap } from "./form.js";
import { moreFields } from "./more.js";
import { proseControl } from "./prose.js";

/** @import { Path, Value } from "../types.js" */
/** @import { Control, Field, Form } from "./field.js" */

/**
 * The field's form, but with a value that is no map read as the map that it stands for.
 * @param {Field} field
 * @param {(value: Value) => Value | undefined} asMap
 * @returns {Form}
 */
function spelledOut({ form, path, value: whole }, asMap) {
  const isInside = (/** @type {Path} */ other) => other.length > path.length && other[0] === path[0];
  const value = (/** @type {Path} */ other) => {
    const own = whole();
    return isInside(other) && own && !isMap(own) ? valueAt(asMap(own), other.slice(path.length)) : form.value(other);
  };
  return { ...form, value };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function pageControl(field) {
  const form = spelledOut(field, (text) => ({ text }));
  const keys = keysOf(form, "page");
  const text = fieldAt(form, "page", [...field.path, "text"], keys.find(({ name }) => name === "text") ?? field.key);
  const { id, labelId, helpId } = field;
  /** @type {Field["set"]} */
  const set = (value, run) => (isMap(field.value()) ? text : field).set(value, run);
  const words = proseControl({ ...text, id, labelId, helpId, set });
  Object.assign(words.element.dataset, { key: "text", scope: "page" });
  const others = keys.flatMap(({ name }) => (name === "text" ? [] : name));
  const more = moreFields(form, "page", field.path, others, "Heading and picture");
  return { element: h("div", { class: "page-words" }, words.element, more), sync: words.sync };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function marginsControl(field) {
  const sides = keysOf(field.form, "margins").map(({ name }) => name);
  const allRound = (/** @type {Value} */ length) =>
    length === "narrow" ? {} : Object.fromEntries(sides.map((side) => [side, length]));
  /** @type {Form["set"]} */
  const set = (path, value, run) => {
    const whole = field.value();
    if (!whole || isMap(whole)) return field.form.set(path, value, run);
    // This is no part of the run, or a later keystroke might take its place and lose the other sides.
    const lengths = Object.entries({ ...allRound(whole), [path[path.length - 1]]: value });
    return field.set(Object.fromEntries(lengths.flatMap(([side, length]) => (length ? [[side, length]] : []))));
  };
  const boxes = fieldsOf({ ...spelledOut(field, allRound), set }, "margins", field.path, sides);
  boxes.classList.add("sides");

  // The boxes stay while they are all empty.
  let ownWanted = false;
  const { element, show } = pills(field, "radio", (way) => {
    ownWanted = way === "own";
    if (way === "narrow" || field.value() !== undefined) field.set(way === "narrow" ? way : undefined);
    sync();
  });
  const sync = () => {
    const value = field.value();
    ownWanted ||= boxes.matches(":focus-within");
    const way = value === "narrow" ? "narrow" : value || ownWanted ? "own" : "";
    boxes.hidden = way !== "own";
    show(Object.entries({ "": "Automatic", narrow: "Narrow", own: "My own" }), [way]);
  };
  return { element: h("div", { class: "field-stack" }, element, boxes), sync };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function coverControl(field) {
  const { project, viewer } = field.form;
  /**
   * The cover that was switched off, with the recipe's text before and after.
   * @type {{ value?: Value, before?: string, after?: string }}
   */
  let shelved = {};
  let awaited = false;
  const isOn = () => {
    const value = field.value();
    if (value === undefined || value === "no") return false;
    return value === "yes" || value === null || isMap(value) || undefined;
  };
  const turn = async (/** @type {boolean} */ on) => {
    awaited = on;
    if (!on) {
      const cover = (shelved = { value: field.value(), before: project?.saving ? "" : project?.state.text, after: "" });
      await field.set("no");
      cover.after = project?.state.text ?? "";
    } else if (project && !project.saving && shelved.before && shelved.after === project.state.text) {
      project.setText(shelved.before); // With its comments.
    } else {
      field.set(isMap(shelved.value) ? shelved.value : "yes");
    }
  };
  const toggle = switchControl(field, isOn, turn);
  const settings = h("div", { class: "cover-settings" });
  toggle.element.append(settings);
  return {
    element: toggle.element,
    sync() {
      toggle.sync();
      settings.hidden = !isOn();
      if (isOn() && !settings.firstChild) settings.append(fieldsOf(field.form, "cover", field.path));
      if (!awaited || !project?.survey?.documents.some(({ role }) => role === "cover")) return;
      awaited = false;
      viewer?.show("cover");
    },
  };
}
