// What the first screen says about a recipe.
import { KIND_NAMES } from "../form/pickers/reach.js";
import { useOf } from "../form/usual.js";

/** @import { Value, Values } from "../types.js" */

/**
 * @typedef {object} Work A recipe on the shelf.
 * @property {string} name Its file.
 * @property {string} bin Its place in the bin, or "".
 * @property {number} changed In milliseconds since 1970. For one in the bin, when it was deleted.
 * @property {Values | null} values Null if its syntax is broken.
 * @property {string[]} needs The files of puzzles that it avoids or prints.
 */

/** @param {string} name */
export const stemOf = (name) => name.replace(/\.ya?ml$/, "");

/**
 * Every piece of text in a value, or with `key` only those under keys of that name.
 * @param {Value | undefined} value
 * @param {string} [key]
 * @returns {string[]}
 */
function textsIn(value, key) {
  if (typeof value === "string") return key ? [] : [value];
  return Object.entries(value ?? {}).flatMap(([name, inner]) => textsIn(inner, name === key ? undefined : key));
}

/** @param {Work} work */
export const titleOf = ({ name, values }) => textsIn(values?.title)[0]?.replace(/\{\s*\w+\s*\}/g, "…") || stemOf(name);

/** @param {Work} work */
export const isWebOnly = ({ values }) => textsIn(values?.format).join() === "html";

/**
 * "Sudoku paperback · Volume 2".
 * @param {Work} work
 */
export function sortOf(work) {
  const { values } = work;
  if (!values) return "Needs mending";
  const named = [...textsIn(values, "kind"), ...textsIn(values.puzzles)].join(" ").toLowerCase();
  const kinds = Object.entries(KIND_NAMES).filter(([id]) => named.includes(id));
  const use = useOf(values);
  /** @type {[boolean, string][]} */
  const sorts = [
    [use !== "book", use],
    [isWebOnly(work), "web edition"],
    [values.booklet === "yes", "booklet"],
    [values.binding === "hardcover", "hardcover"],
    [["kdp", "ingram", "lulu"].includes(String(values.printer)), "paperback"],
  ];
  const kind = kinds.length === 1 ? kinds[0][1] : kinds.length ? "Variety" : "Puzzle";
  const volume = typeof values.volume === "string" ? ` · Volume\u00a0${values.volume}` : "";
  return `${kind} ${sorts.find(([applies]) => applies)?.[1] ?? "book"}${volume}`;
}

/**
 * "5 minutes ago", "yesterday", "on 3 March 2027".
 * @param {number} moment
 */
export function whenOf(moment) {
  const relative = new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" });
  const midnight = (/** @type {number} */ time) => new Date(time).setHours(0, 0, 0, 0);
  const minutes = Math.floor((Date.now() - moment) / 60_000);
  const days = Math.round((midnight(Date.now()) - midnight(moment)) / 86_400_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (days === 0) return relative.format(-Math.floor(minutes / 60), "hour");
  if (days < 7) return relative.format(-days, "day");
  return `on ${new Date(moment).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" })}`;
}

/**
 * A file's name, less its ending, that suits a title.
 * @param {string} title
 */
export function fileNameFor(title) {
  const words =
    title
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, 48).join("").replace(/-$/, "");
}
