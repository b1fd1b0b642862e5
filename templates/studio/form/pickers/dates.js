// A date, or a list of dates and runs of dates.
import { button, h, iconButton, newId } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { alike } from "../../shell/project.js";
import { asText, hesitation, saveAsTyped } from "../typing.js";
import { arrange, say } from "./choices.js";
import { spanText } from "./values.js";
import { writtenBox } from "./written.js";

/** @import { Value } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** A year that is half typed, such as 0020, is no date. @param {string} text */
const isDate = (text) =>
  /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text;

const MONTHS = "january february march april may june july august september october november december".split(" ");

/**
 * The first and last day of "2027-03-14 to 2027-03-20", "March 2027" or "2027", or else null. One day has no last.
 * @param {string} item
 */
export function datesIn(item) {
  const [, name, year] = /^(?:([a-z]+) )?((?:19|2\d)\d\d)$/.exec(item.toLowerCase()) ?? [];
  const month = name ? MONTHS.indexOf(name) : 0;
  if (year && month >= 0) return [Date.UTC(+year, month), Date.UTC(+year, name ? month + 1 : 12, 0)].map(dateAt);
  const ends = item.split(" to ");
  return ends.length <= 2 && ends.every(isDate) ? [ends[0], ends[1] ?? ""] : null;
}

/**
 * @param {string[]} ends
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const rangeWords = ([first, last], parts) =>
  new Intl.DateTimeFormat("en-GB", { ...parts, timeZone: "UTC" }).formatRange(new Date(first), new Date(last));

/**
 * Commas part only plain dates, since "March 26, 2027" has one of its own.
 * @param {Value | undefined} value
 */
function entriesOf(value) {
  if (Array.isArray(value)) return value.map(asText);
  const parts = asText(value).split(/\s*,\s*/);
  return parts.every(datesIn) ? parts : value ? [asText(value)] : [];
}

/**
 * The run that follows these dates with no gap, for so many whole months. Dates in other words count as this month.
 * @param {string[]} entries
 * @param {number} months
 */
function runAfter(entries, months) {
  const today = new Date();
  const days = entries.flatMap((entry) => datesIn(entry) ?? []).sort();
  const end = new Date(days.at(-1) ?? Date.UTC(today.getFullYear(), today.getMonth() + 1, 0));
  const [year, month] = [end.getUTCFullYear(), end.getUTCMonth()];
  return [Date.UTC(year, month, end.getUTCDate() + 1), Date.UTC(year, month + 1 + months, 0)].map(dateAt);
}

/**
 * @param {import("../../shell/dom.js").Attributes} attributes
 * @param {(run: string) => unknown} onDate Called once the box holds a whole date or nothing.
 */
function dateBox(attributes, onDate) {
  const input = h("input", { class: "input", type: "date", min: "1900-01-01", max: "2999-12-31", ...attributes });
  let run = "";
  input.addEventListener("input", () => {
    if (isDate(input.value) || (!input.value && !input.validity.badInput)) onDate((run ||= `${newId()}-${Date.now()}`));
  });
  input.addEventListener("blur", () => (run = ""));
  /** Setting the same date again would lose the digits that are being typed. @param {string} date */
  const show = (date) => {
    const halfTyped = input === document.activeElement && !isDate(input.value);
    if (input.value !== date && !halfTyped) input.value = date;
  };
  return { input, show };
}

/**
 * One entry of a list: its dates, or its words if they are written in some other way.
 * @param {AbortSignal} signal
 * @param {(run?: string) => unknown} save
 * @param {() => void} remove
 */
function entryRow(signal, save, remove) {
  const onDate = (/** @type {boolean} */ isFirst) => (/** @type {string} */ run) => {
    if (!isDate(first.input.value)) return;
    const [wasFirst, wasLast] = datesIn(row.text) ?? [];
    // A run that would end before its new start keeps its length.
    if (isFirst && wasFirst && wasLast && wasLast < first.input.value) {
      last.show(dateAt(Date.parse(first.input.value) + Math.max(0, Date.parse(wasLast) - Date.parse(wasFirst))));
    }
    row.text = spanText(first.input.value, isDate(last.input.value) ? last.input.value : "");
    save(run);
  };
  const [first, last] = [dateBox({}, onDate(true)), dateBox({}, onDate(false))];
  const words = h("input", { class: "input", autocomplete: "off" });
  const showWords = saveAsTyped(words, {
    value: () => row.text || undefined,
    set(text, run) {
      row.text = asText(text);
      return save(run);
    },
    signal,
    wait: hesitation,
  });
  const labelled = (/** @type {string} */ name, /** @type {HTMLElement} */ box) =>
    h("label", {}, h("span", {}, name), box);
  const boxes = [labelled("First day", first.input), labelled("Last day", last.input)];
  const asWritten = labelled("As it was written", words);
  const bin = iconButton("Remove these dates", icons.close, remove);
  const row = {
    element: h("div", { class: "date-row" }, ...boxes, asWritten, bin),
    text: "",
    bin,
    focus: () => (asWritten.hidden ? first.input : words).focus(),
    /** @param {string} text */
    show(text) {
      row.text = text;
      const dates = text ? datesIn(text) : ["", ""];
      asWritten.hidden = Boolean(dates) && words !== document.activeElement;
      for (const box of boxes) box.hidden = !asWritten.hidden;
      first.show(dates?.[0] ?? "");
      last.show(dates?.[1] ?? "");
      showWords();
    },
  };
  row.show("");
  return row;
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function datesPicker(field) {
  /** Without its dates, a column would become a book. */
  const isCalendar = field.scope === "column" && field.key.name === "dates";
  /** @type {ReturnType<typeof entryRow>[]} */
  let rows = [];
  const texts = () => rows.flatMap(({ text }) => text || []);
  const save = (/** @type {string | undefined} */ run) => {
    const entries = texts();
    if (isCalendar && !entries.length) return false;
    return field.set(entries.length > 1 ? entries : entries[0], run);
  };
  const draw = () => {
    arrange(
      list,
      rows.map(({ element }) => element),
    );
    for (const row of rows) row.bin.hidden = isCalendar && Boolean(row.text) && texts().length === 1;
  };
  const newRow = () => {
    const row = entryRow(field.form.signal, save, () => {
      rows = rows.filter((other) => other !== row);
      draw();
      more.focus();
      if (row.text) save(undefined);
    });
    return row;
  };
  const add = () => {
    if (rows.every(({ text }) => text)) rows.push(newRow());
    draw();
    rows.find(({ text }) => !text)?.focus();
  };

  const list = h("div", { class: "date-rows" });
  const words = isCalendar ? "Add more dates" : field.key.name === "skip" ? "Add a day off" : "Add dates";
  const more = button({ class: "list-link" }, add, words);
  const onward = (isCalendar ? [1, 3, 12] : []).map((months) => {
    const run = () => runAfter(entriesOf(field.value()), months);
    return { run, element: button({ class: "button small" }, () => field.set(run().join(" to "))) };
  });
  const moving = h("p", { class: "remark", id: newId() }, "Move on to");
  const element = h(
    "div",
    { class: "picker", role: "group", "aria-labelledby": field.labelId, "aria-describedby": field.helpId },
    list,
    h("div", { class: "offers" }, more),
    isCalendar &&
      h(
        "div",
        { class: "offers quick", role: "group", "aria-labelledby": moving.id },
        moving,
        ...onward.map(({ element }) => element),
      ),
  );

  const sync = () => {
    const entries = entriesOf(field.value());
    // A row that is yet to be filled in outlasts any change but one to these very dates.
    if (alike(entries, texts())) for (const row of rows) row.text && row.show(row.text);
    else {
      rows = entries.map((_, at) => rows[at] ?? newRow());
      rows.forEach((row, at) => row.show(entries[at]));
    }
    for (const { run, element } of onward) say(element, rangeWords(run(), { month: "short", year: "numeric" }));
    draw();
  };
  return { element, sync };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function datePicker(field) {
  const box = dateBox({ id: field.id, "aria-describedby": field.helpId }, (run) => field.set(box.input.value, run));
  const written = writtenBox(field);
  const sync = () => {
    const text = asText(field.value());
    box.show(isDate(text) ? text : "");
    written.sync(isDate(text));
  };
  return { element: h("div", { class: "picker" }, box.input, written.element), sync };
}
