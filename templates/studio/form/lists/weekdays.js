// A column's key that is the same every day, or has a value for each of several sets of days.
import { button, fill, h, iconButton, newId } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { valueAt } from "../../shell/project.js";
import { isMap } from "../form.js";
import { listed } from "../pickers/values.js";
import { WEEKDAYS, daysOf, daysText } from "../pickers/weekdays.js";
import { groupFor } from "./files.js";

/** @import { Value, Values } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */
/** @typedef {{ name: string, days: number[] }} Row Its name is its key in the recipe, once it has a value. */

const WEEK = [...WEEKDAYS.keys()];
/** A day that one of these leaves out has no issue, unless another provides for it. */
const CALENDARS = ["kind", "size", "level", "difficulty", "puzzles"];

/**
 * @param {number[]} days
 * @returns {Row}
 */
const rowOf = (days) => ({ name: days.length ? daysText(days) : "", days });

/** @param {number[]} days */
const inWords = (days) => listed(days.map((day) => WEEKDAYS[day]));

/**
 * In `{sat, sun: hard}`, the days with no value share the next one.
 * @param {Value | undefined} value
 * @returns {Row[]}
 */
function rowsIn(value) {
  /** @type {number[]} */
  let waiting = [];
  return Object.entries(isMap(value) ? value : {}).flatMap(([name, own]) => {
    const days = [...waiting, ...(daysOf(name) ?? [])];
    waiting = own === null ? days : [];
    return own === null ? [] : [{ name, days }];
  });
}

/**
 * @param {Value | undefined} value
 * @param {number} day
 */
export const onDay = (value, day) =>
  isMap(value) ? valueAt(value, [rowsIn(value).find(({ days }) => days.includes(day))?.name ?? ""]) : value;

/**
 * The key's own control, with a way to vary it by weekday where the recipe may.
 * @param {Field} field
 * @param {(field: Field) => Control} controlFor
 * @returns {Control}
 */
export function byWeekday(field, controlFor) {
  const { form, key, scope } = field;
  if (!key.byWeekday || !["column", "issue", "special"].includes(scope)) return controlFor(field);
  const element = h("div", { class: "list-stack" });
  const others = h("p", { class: "list-note" });
  /** Null while it is the same every day. @type {Row[] | null} */
  let rows = null;
  /** @type {Control[]} */
  let controls = [];
  let drawn = new AbortController();
  form.signal.addEventListener("abort", () => drawn.abort());
  const valueOf = (/** @type {Row} */ row) => valueAt(isMap(field.value()) ? field.value() : {}, [row.name]);

  /** @param {[Row, Value | undefined][]} pairs */
  function write(pairs) {
    /** @type {Values} */
    const map = {};
    for (const [{ name }, value] of pairs) if (name && value) map[name] = value;
    if (Object.keys(map).length) return field.set(map);
    return field.value() === undefined || field.set(undefined);
  }

  /**
   * @param {(pairs: [Row, Value | undefined][]) => [Row, Value | undefined][]} change
   * @param {string} focus Selects what has the focus afterwards.
   */
  function rearrange(change, focus) {
    drawn.abort();
    const pairs = change((rows ?? []).map((row) => [row, valueOf(row)]));
    rows = pairs.map(([row]) => row);
    write(pairs);
    draw();
    /** @type {HTMLElement | null} */ (element.querySelector(focus))?.focus();
  }

  /** A day belongs to one row, and a row that loses its last day goes. @param {Row} row @param {number} day */
  function toggle(row, day) {
    const has = row.days.includes(day);
    if (has && row.days.length === 1) return;
    const stays = (/** @type {Row} */ other) => other === row || other.days.join() !== String(day);
    const moved = (/** @type {Row} */ other) =>
      other === row || other.days.includes(day)
        ? rowOf(WEEK.filter((one) => (one === day ? other === row && !has : other.days.includes(one))))
        : other;
    const at = rows?.filter(stays).indexOf(row);
    rearrange(
      (pairs) => pairs.filter(([other]) => stays(other)).map(([other, value]) => [moved(other), value]),
      `[data-day="${at} ${day}"]`,
    );
  }

  /** @param {Row} row @param {number} at */
  function rowView(row, at) {
    const [id, labelId] = [newId(), newId()];
    const path = [...field.path, row.name];
    const words = row.days.length ? inWords(row.days) : row.name || "No days yet";
    const own = {
      ...field,
      form: { ...form, signal: drawn.signal },
      compact: true,
      path,
      id,
      labelId,
      value: () => valueOf(row),
      /** @type {Field["set"]} */
      set: (value, run) =>
        value && valueOf(row)
          ? form.set(path, value, run)
          : write((rows ?? []).map((other) => [other, other === row ? value : valueOf(other)])),
      nearby: (/** @type {string} */ name) => onDay(field.nearby(name), row.days[0]),
    };
    const control = row.name ? controlFor(own) : null;
    if (control) controls.push(control);
    const chips = WEEK.map((day) =>
      button(
        {
          class: "button quiet",
          "aria-label": WEEKDAYS[day],
          "aria-pressed": row.days.includes(day),
          "data-day": `${at} ${day}`,
        },
        () => toggle(row, day),
        WEEKDAYS[day].slice(0, 2),
      ),
    );
    const remove = () => rearrange((pairs) => pairs.filter(([other]) => other !== row), ".weekday-foot .list-link");
    const title = document.getElementById(field.labelId)?.textContent ?? key.name.replaceAll("-", " ");
    return h(
      "div",
      { class: "list-stack weekday-row", role: "group", "aria-label": words },
      h("div", { class: "weekday-days" }, ...chips, iconButton(`Remove ${words}`, icons.close, remove)),
      h("label", { class: "unseen", id: labelId, for: id }, `${title}: ${words}`),
      control?.element ?? h("p", { class: "list-note" }, "Choose its days."),
    );
  }

  const unclaimed = () => WEEK.filter((day) => !rows?.some(({ days }) => days.includes(day)));
  /** @type {(words: string, action: () => unknown) => HTMLElement} */
  const link = (words, action) => button({ class: "list-link", "aria-describedby": field.labelId }, action, words);

  function draw() {
    drawn.abort();
    drawn = new AbortController();
    controls = [];
    if (rows) {
      const add = () =>
        rearrange((pairs) => [...pairs, [rowOf(unclaimed()), undefined]], `[data-day="${rows?.length} 0"]`);
      const unite = () => {
        drawn.abort();
        field.set(rows?.map(valueOf).find(Boolean));
        rows = null;
        draw();
        /** @type {HTMLElement | null} */ (element.querySelector(":scope > .list-link"))?.focus();
      };
      const links = [rows.length < WEEK.length && link("Add days", add), link("Same every day", unite)];
      const foot = h("div", { class: "list-actions weekday-foot" }, ...links);
      fill(element, groupFor(field, ...rows.map(rowView), others, foot));
    } else {
      const vary = () =>
        rearrange(
          () => [WEEK.slice(0, 5), WEEK.slice(5)].map((days) => [rowOf(days), field.value()]),
          '[data-day="0 0"]',
        );
      const nearby = (/** @type {string} */ name) => {
        const value = field.nearby(name);
        return name === key.name ? value : onDay(value, rowsIn(value)[0]?.days[0]);
      };
      controls = [controlFor({ ...field, nearby, form: { ...form, signal: drawn.signal } })];
      fill(element, controls[0].element, scope === "column" && link("Vary by weekday", vary));
    }
    show();
  }

  function show() {
    for (const control of controls) control.sync();
    const printed = daysOf(form.value(["days"])) ?? WEEK;
    const left = printed.filter((day) => onDay(field.value(), day) === undefined);
    const partners = { level: "difficulty", difficulty: "level" };
    const served = (/** @type {number} */ day) =>
      Object.entries(partners).some(([one, other]) => one === key.name && onDay(form.value([other]), day));
    const off = scope === "column" && CALENDARS.includes(key.name) ? left.filter((day) => !served(day)) : [];
    const fate = key.name === "puzzles" ? "Unless another setting names it, there is no issue" : "There is no issue";
    const words = off.length ? `${fate} on ${inWords(off)}.` : left.length ? `Not set for ${inWords(left)}.` : "";
    others.textContent = isMap(field.value()) ? words : "";
  }

  // Rows with no value yet are in no recipe, so they stay for as long as it holds nothing that the rows lack.
  function sync() {
    const value = field.value();
    const stored = rowsIn(value);
    const known = (/** @type {Row} */ row) =>
      rows?.some(({ name, days }) => name === row.name && days.length === row.days.length);
    const fits = isMap(value) ? rows && stored.every(known) : !rows || value === undefined;
    if (fits && element.hasChildNodes()) return show();
    rows = isMap(value) ? stored : null;
    draw();
  }
  return { element, sync, reveal: (path) => controls.forEach((control) => control.reveal?.(path)) };
}
