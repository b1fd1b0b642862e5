// A remedy's edits, as the words on its button.
import { capitalised, counted } from "../shell/dom.js";
import { asText } from "./typing.js";
import { choiceName, labelOf } from "./words.js";

/** @import { Edit, Path } from "../types.js" */

const listed = (/** @type {string[]} */ words) => new Intl.ListFormat("en-GB").format(words);

/** @type {Record<string, string>} */
const items = { chapters: "in chapter", pupils: "for pupil", puzzles: "in puzzle" };

/** @type {Record<string, (value: string) => string>} */
const phrases = {
  paper: (value) => `use ${choiceName("paper", value)} paper`,
  printer: (value) => `print with ${choiceName("printer", value)}`,
  binding: (value) => `make it a ${value}`,
  ink: (value) => `use ${value} ink`,
  margins: (value) => `use ${value} margins`,
  stock: (value) => `use ${value.replaceAll("-", " ")} stock`,
  "per-page": (value) => `${value} per page`,
  "solutions-per-page": (value) => `${counted(Number(value), "answer")} per page`,
  count: (value) => counted(Number(value), "puzzle"),
  pages: (value) => counted(Number(value), "page"),
  cover: (value) => (value === "no" ? "do without a cover" : "make a cover"),
};

/**
 * The key that a path is about, and the scope in which it stands as far as its label cares.
 * @param {Path} path
 */
export function keyAt(path) {
  const top = String(path[0]);
  const page = ["dedication", "introduction", "closing"].includes(top);
  const depth =
    Object.hasOwn(items, top) || top === "special" ? 2 : page || top === "cover" || top === "margins" ? 1 : 0;
  const at = typeof path[depth] === "string" ? depth : 0;
  return { name: String(path[at]), scope: !at ? "" : page ? "page" : top.replace(/s$/, ""), rest: path.slice(at + 1) };
}

/** @param {Edit} edit */
function deedOf(edit) {
  const { name, scope, rest } = keyAt(edit.path);
  const label = `“${labelOf(name, scope)}”`;
  if (edit.op === "rename") return `change it to “${labelOf(edit.to, scope)}”`;
  if (edit.op === "move") return `reorder ${label}`;
  if (edit.op === "remove") return rest.length ? `take it out of ${label}` : `clear ${label}`;
  const text = asText(edit.value);
  const value = [edit.value].flat().map((item) => choiceName(name, asText(item)));
  if (edit.op === "insert") return `add ${listed(value)} to ${label}`;
  const days = typeof rest[0] === "string" ? ` on ${rest[0].replace(/\b(?!to\b)[a-z]+/g, capitalised)}` : "";
  if (Object.hasOwn(phrases, name) && typeof edit.value === "string") return phrases[name](text) + days;
  if (text === "yes" || text === "no") return `turn ${text === "yes" ? "on" : "off"} ${label}${days}`;
  return typeof rest.at(-1) === "number" ? `use ${listed(value)}` : `set ${label} to ${listed(value)}${days}`;
}

/**
 * "Use A4 paper", "2 per page in chapter 1, with 14 puzzles in chapters 1 and 2".
 * @param {Edit[]} edits
 */
export function remedyWords(edits) {
  /** The items to which each deed is done. @type {Map<string, Path[]>} */
  const deeds = new Map();
  for (const edit of edits) deeds.set(deedOf(edit), [...(deeds.get(deedOf(edit)) ?? []), edit.path]);
  const parts = [...deeds].map(([deed, paths]) => {
    const inner = paths.filter((path) => Object.hasOwn(items, path[0]) && path.length > 2);
    if (!inner.length || inner.length < paths.length) return deed;
    const [where, numbers] = [items[inner[0][0]], inner.map((path) => String(Number(path[1]) + 1))];
    if (numbers.length > 4) return `${deed} ${where.replace(" ", ` ${numbers.length} `)}s`;
    return `${deed} ${where}${numbers.length > 1 ? "s" : ""} ${listed(numbers)}`;
  });
  return capitalised(parts.join(", and "));
}
