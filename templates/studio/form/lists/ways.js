// A key whose value takes one of a few forms, each with a control of its own.
import { fill, h } from "../../shell/dom.js";
import { alike } from "../../shell/project.js";
import { choiceGroup } from "../pickers/choices.js";
import { groupFor } from "./files.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Value } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

/**
 * @typedef {object} Way
 * @property {string} name
 * @property {Child} sign
 * @property {(field: Field) => Control} [control] Its field has no value while the recipe's is of another form.
 * @property {() => unknown} [choose] For a way that needs nothing more.
 */

/**
 * Choosing a way changes nothing until its control has a value, so looking at one loses nothing.
 * @param {Field} field
 * @param {Way[]} ways
 * @param {(value: Value | undefined) => string} wayOf
 * @returns {Control}
 */
export function waysControl(field, ways, wayOf) {
  const place = h("div", { class: "list-stack" });
  /** @type {Control | undefined} */
  let control;
  let shown = "";
  /** @type {unknown} */
  let seen = NaN;
  let drawn = new AbortController();
  field.form.signal.addEventListener("abort", () => drawn.abort());

  /** @param {Way} way */
  function show(way) {
    drawn.abort();
    drawn = new AbortController();
    shown = way.name;
    group.show(choices, [shown]);
    const value = () => (wayOf(field.value()) === way.name ? field.value() : undefined);
    control = way.control?.({ ...field, form: { ...field.form, signal: drawn.signal }, value });
    if (place.contains(document.activeElement)) group.element.querySelectorAll("input")[ways.indexOf(way)].focus();
    fill(place, control?.element).hidden = !control;
  }

  const wayNamed = (/** @type {unknown} */ name) => ways.find((way) => way.name === name) ?? ways[0];
  const choices = ways.map(({ name, sign }) => ({
    value: name,
    name,
    picture: () => h("b", { "aria-hidden": true }, sign),
  }));
  const group = choiceGroup(field, "chips ways", (name) => {
    show(wayNamed(name));
    wayNamed(name).choose?.();
    control?.sync();
  });

  function sync() {
    const value = field.value();
    const now = [value, wayOf(value)];
    const way = wayNamed(now[1]);
    // A box that has been emptied stays, to be filled again.
    const emptied = value === undefined && place.contains(document.activeElement);
    if (!alike(now, seen) && way.name !== shown && !emptied) show(way);
    seen = now;
    control?.sync();
  }
  const choice = h("div", { class: "picker" }, group.element);
  return { element: groupFor(field, choice, place), sync, reveal: (path) => control?.reveal?.(path) };
}
