// A length, as a number and its unit.
import { h } from "../shell/dom.js";
import { boxControl } from "./controls.js";
import { asText } from "./typing.js";
import { usualFor } from "./usual.js";

/** @import { Control, Field } from "./field.js" */

/** @type {Record<string, number>} */
const pointsIn = { mm: 72 / 25.4, cm: 72 / 2.54, in: 72, pt: 1, picas: 12 };

/**
 * Null unless it is in one of the plain forms: `20mm`, `19p6`.
 * @param {string} text
 */
function parsed(text) {
  const [, number, unit] = /^(\d*\.?\d+) ?(mm|cm|in|pt)$/.exec(text) ?? [];
  if (unit) return { number, unit, points: Number(number) * pointsIn[unit] };
  const [, picas, points] = /^(\d+)p(\d*\.?\d*)$/.exec(text) ?? [];
  return picas ? { number: text, unit: "picas", points: Number(picas) * 12 + Number(points) } : null;
}

/**
 * @param {number} points
 * @param {string} unit
 */
function written(points, unit) {
  const tenths = Math.round(points * 10);
  if (unit === "picas") return `${Math.floor(tenths / 120)}p${(tenths % 120) / 10}`;
  return `${Number((points / pointsIn[unit]).toFixed(unit === "in" ? 3 : 2))}${unit}`;
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function lengthControl(field) {
  const options = Object.keys(pointsIn).map((unit) => h("option", {}, unit));
  const units = h("select", { class: "input", "aria-label": "Unit", "aria-describedby": field.labelId }, ...options);
  const inInches = /in$|letter/.test(field.form.project?.survey?.paper ?? asText(field.form.value(["paper"])));
  const like = parsed(asText(usualFor(field))) ?? parsed(asText(field.nearby("width") ?? field.nearby("height")));
  units.value = like?.unit ?? (inInches ? "in" : "mm");

  const read = (/** @type {string} */ typed) => {
    const text = typed.trim();
    if (!/^(\d+[.,]?|\d*[.,]\d+)$/.test(text)) return text || undefined;
    const number = Number(text.replace(",", "."));
    return units.value === "picas" ? written(number * 12, "picas") : `${number}${units.value}`;
  };
  const box = h("input", { inputmode: "decimal", spellcheck: "false" });
  const { sync } = boxControl(field, box, {
    read,
    show(value) {
      const length = parsed(asText(value));
      if (length) units.value = length.unit;
      return length?.number ?? asText(value);
    },
  });

  // A number that has just been typed was meant in the new unit. An older one keeps its length.
  let fresh = false;
  box.addEventListener("input", () => (fresh = true));
  units.addEventListener("change", () => {
    const length = parsed(asText(field.value()));
    const meant = fresh && /^[\d.,]+$/.test(box.value.trim());
    if (meant || length) field.set(meant || !length ? read(box.value) : written(length.points, units.value));
  });
  const element = h("div", { class: "joined" }, box, units);
  element.addEventListener("focusout", ({ relatedTarget }) => (fresh &&= relatedTarget === units));
  return { element, sync };
}
