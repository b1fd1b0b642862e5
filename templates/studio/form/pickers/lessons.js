// The technique that a chapter or worksheet teaches.
import { capitalised, h, icon } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { asText } from "../typing.js";
import { choiceGroup, menu, remark, say } from "./choices.js";
import { familiesAt, lessonsAt, offered, sidesAt } from "./reach.js";
import { choose } from "./refit.js";
import { asAbove, inherited, saysNone } from "./values.js";
import { writtenBox } from "./written.js";

/** @import { Control, Field } from "../field.js" */
/** @import { Choice } from "./choices.js" */

/**
 * @param {Field} field
 * @returns {Control}
 */
export function lessonPicker(field) {
  const written = writtenBox(field);
  const set = (/** @type {string} */ value) => choose(field, value || undefined);
  const list = menu({ id: field.id }, set);
  const group = choiceGroup(field, "rows", set);
  const [current, note] = [h("span", { id: `${field.id}-now` }), remark()];
  const summary = h(
    "summary",
    { class: "input", "aria-labelledby": `${field.labelId} ${current.id}` },
    current,
    icon(icons.down),
  );
  const folder = h("details", { class: "unfolding" }, summary, group.element);
  const close = () => {
    folder.open = false;
    summary.focus();
  };
  // Arrow keys click too, but with no pointer.
  group.element.addEventListener("click", (event) => event.detail && setTimeout(close));
  group.element.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && setTimeout(close));

  const sync = () => {
    const [own, above] = [field.value(), saysNone(inherited(field)) ? undefined : inherited(field)];
    const possible = offered(field, (family) => lessonsAt(family, sidesAt(family, field.nearby)).map(({ id }) => id));
    const [{ lessons, levels }] = familiesAt(field).families;
    const rank = (/** @type {string} */ level) => levels.findIndex(({ id }) => id === level);
    /** @type {Choice[]} */
    const choices = lessons
      .filter(({ id }) => possible.includes(id))
      .sort((a, b) => rank(a.level) - rank(b.level))
      .map(({ id, name, description, level }) => ({
        value: id,
        name,
        line: level ? `${capitalised(level)}. ${description}` : description,
      }));
    const aboveName = lessons.find(({ id }) => id === above)?.name ?? asText(above);
    const unset = above ? `${asAbove(field)}: ${aboveName}` : field.compact ? "Not set" : "None";
    choices.unshift({ value: "", name: unset }, ...(above ? [{ value: "none", name: "None" }] : []));
    const value = saysNone(own) ? (above ? "none" : "") : (own ?? "");
    const chosen = choices.find((choice) => choice.value === value);
    written.sync(Boolean(chosen));
    if (field.compact) return list.show(choices, asText(value));
    group.show(choices, [asText(value)]);
    say(current, chosen?.name ?? "As written");
    say(note, chosen?.line ?? (possible.length ? "" : "No technique can be taught on all of these grids."));
  };
  const parts = field.compact ? [list.element] : [folder, note];
  return { element: h("div", { class: "picker" }, ...parts, written.element), sync };
}
