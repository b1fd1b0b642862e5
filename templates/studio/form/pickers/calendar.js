// The weekdays on which a column appears, and the clock by which its day turns.
import { button, h } from "../../shell/dom.js";
import { isMap } from "../form.js";
import { asText } from "../typing.js";
import { choiceGroup, menu, remark, say } from "./choices.js";
import { WEEKDAYS, daysOf, daysText } from "./weekdays.js";
import { writtenBox } from "./written.js";

/** @import { Control, Field } from "../field.js" */

/**
 * @param {Field} field
 * @returns {Control}
 */
export function daysPicker(field) {
  /** @type {number[]} */
  let days = [];
  const group = choiceGroup(field, "chips week", (value, checked) => {
    const next = checked ? [...days, Number(value)] : days.filter((day) => day !== Number(value));
    if (!next.length) return sync();
    days = next;
    return field.set(days.length === 7 ? "daily" : daysText(days));
  });
  const choices = WEEKDAYS.map((name, day) => ({
    value: `${day}`,
    name,
    picture: () => h("span", { "aria-hidden": true }, name.slice(0, 3)),
  }));
  const [note, written] = [remark(), writtenBox(field)];

  /** With no `days`, a day that one of these keys leaves out has no issue. */
  const served = (/** @type {string[]} */ names) => {
    const values = names.map((name) => field.form.value([name])).filter(Boolean);
    return values.length && values.every(isMap) ? daysOf(values.flatMap(Object.keys)) : null;
  };

  function sync() {
    const limits = [["kind"], ["size"], ["level", "difficulty"], ["puzzles"]].map(served);
    const usual = [...WEEKDAYS.keys()].filter((day) => limits.every((limit) => limit?.includes(day) ?? true));
    days = field.value() ? (daysOf(field.value()) ?? []) : usual;
    group.show(choices, days.map(String), true);
    written.sync(days.length > 0);
    say(note, !field.value() && usual.length < 7 ? "These are the days for which puzzles are set." : "");
  }
  return { element: h("div", { class: "picker" }, group.element, note, written.element), sync };
}

/** Chromium still lists some cities by old names, which the system may lack. */
const renamed = new Map(
  Object.entries({
    "America/Buenos_Aires": "America/Argentina/Buenos_Aires",
    "America/Godthab": "America/Nuuk",
    "America/Indianapolis": "America/Indiana/Indianapolis",
    "Asia/Calcutta": "Asia/Kolkata",
    "Asia/Katmandu": "Asia/Kathmandu",
    "Asia/Rangoon": "Asia/Yangon",
    "Asia/Saigon": "Asia/Ho_Chi_Minh",
    "Europe/Kiev": "Europe/Kyiv",
  }),
);

/**
 * @param {Field} field
 * @returns {Control}
 */
export function timeZonePicker(field) {
  const modern = (/** @type {string} */ zone) => renamed.get(zone) ?? zone;
  const cityOf = (/** @type {string} */ zone) => zone.split("/").slice(1).reverse().join(", ").replaceAll("_", " ");
  const zones = Intl.supportedValuesOf("timeZone")
    .map(modern)
    .filter((zone) => /^(?!Etc)\w+\//.test(zone))
    .map((value) => ({ value, name: cityOf(value), group: value.split("/")[0] }))
    .sort((a, b) => a.group.localeCompare(b.group) || a.name.localeCompare(b.name));
  const choices = [{ value: "UTC", name: "Universal time (UTC)" }, ...zones];
  const here = modern(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const list = menu({ id: field.id, "aria-describedby": field.helpId }, (zone) => field.set(zone));
  const useHere = () => {
    field.set(here);
    list.element.focus();
  };
  const offer = h("div", { class: "offers" }, button({ class: "list-link" }, useHere, `Use mine: ${cityOf(here)}`));
  const written = writtenBox(field);
  const sync = () => {
    const zone = asText(field.value()) || "UTC";
    list.show(choices, zone);
    written.sync(choices.some(({ value }) => value === zone));
    offer.hidden = zone === here || !zones.some(({ value }) => value === here);
  };
  return { element: h("div", { class: "picker" }, list.element, written.element, offer), sync };
}
