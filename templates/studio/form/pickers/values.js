// Reading the tidy forms of a value: one item, a range or a list.
import { isMap } from "../form.js";

/** @import { Value } from "../../types.js" */
/** @import { Field } from "../field.js" */

/**
 * The items of a list or of text with commas, in lower case. Of a map of weekdays, those of every day.
 * @param {Value | undefined} value
 * @returns {string[]}
 */
export function wordsIn(value) {
  if (typeof value !== "string") return Object.values(value ?? []).flatMap(wordsIn);
  return value.split(",").flatMap((item) => item.trim().toLowerCase() || []);
}

/**
 * The ends of "3 to 7" or "3-7". Anything else is both of its own ends.
 * @param {string} item
 */
export function endsOf(item) {
  const [, first = item, last = item] = /^(\w+)(?: to | ?[-–] ?)(\w+)$/.exec(item) ?? [];
  return [first, last];
}

/**
 * The ends of a value that is one item or one range, or else null.
 * @param {Value | undefined} value
 */
export function spanOf(value) {
  const items = wordsIn(value);
  return items.length === 1 && !isMap(value) ? endsOf(items[0]) : null;
}

/**
 * @param {string | number} first
 * @param {string | number} last
 */
export const spanText = (first, last) => (!last || last === first ? `${first}` : `${first} to ${last}`);

/** @param {Value | undefined} value */
export const saysNone = (value) => typeof value === "string" && /^(none|no)$/i.test(value);

/**
 * Whether the field chooses among the puzzles of a file. It then has no default, and any combination will do.
 * @param {Field} field
 */
export const sifts = (field) => Boolean(field.form.value([...homeOf(field), "from"]));

/**
 * The path of the map that holds the field's key.
 * @param {Field} field
 */
export const homeOf = ({ path, key }) => path.slice(0, Math.max(0, path.lastIndexOf(key.name)));

/**
 * What the top of the recipe gives to a chapter, pupil or issue.
 * @param {Field} field
 */
export function inherited(field) {
  if (!homeOf(field).length || field.scope === "cover" || sifts(field)) return undefined;
  return field.form.value([field.key.name]) ?? undefined;
}

/**
 * "As for the whole book".
 * @param {Field} field
 */
export const asAbove = ({ scope }) =>
  `As for the whole ${scope === "chapter" ? "book" : scope === "pupil" ? "class" : "column"}`;

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
