// What holds where a key is not set, and whether setting it could make any difference.
import { capitalised } from "../shell/dom.js";
import { alike, valueAt } from "../shell/project.js";
import { isMap } from "./form.js";
import { asText } from "./typing.js";

/** @import { Survey, Value } from "../types.js" */
/** @import { Field } from "./field.js" */

/**
 * What a recipe makes.
 * @param {Value | undefined} values
 * @returns {Survey["use"]}
 */
export function useOf(values) {
  const has = (/** @type {string} */ name) => valueAt(values, [name]) !== undefined;
  if (has("chapters")) return "book";
  return has("dates") && !has("from") ? "column" : has("pupils") ? "worksheets" : "book";
}

/**
 * The value at the top of the recipe, if a chapter, pupil, puzzle or special day takes this key from there.
 * @param {Field} field
 */
function inheritedBy({ form, key, scope }) {
  const heir = ["chapter", "pupil", "issue", "special"].includes(scope) && !["from", "first-number"].includes(key.name);
  return heir && key.scopes.includes(useOf(form.value([]))) ? (form.value([key.name]) ?? undefined) : undefined;
}

/** The defaults that depend on the rest of the recipe. @type {Record<string, (field: Field) => Value | undefined>} */
const depending = {
  count(field) {
    if (field.scope === "special") return undefined;
    if (besideFile(field)) return "All in the file";
    if (useOf(field.form.value([])) !== "book") return "2";
    return field.form.value(["pages"]) ? "As many as fit" : "24";
  },
  solutions: ({ scope }) => ({ book: "back", column: "next", worksheets: "separate" })[scope],
  credit: ({ form }) => form.value(["author"]),
  barcode({ form }) {
    const printer = form.catalogue.printers.find(({ id }) => id === form.value(["printer"]));
    return printer?.barcode && form.value(["isbn"]) ? "yes" : "no";
  },
};

/**
 * What holds if the field is left empty: a value, a phrase or "".
 * @param {Field} field
 * @returns {Value}
 */
export const usualFor = (field) => inheritedBy(field) ?? depending[field.key.name]?.(field) ?? field.key.default;

/** @param {Field} field */
export function placeholderFor(field) {
  const usual = usualFor(field);
  return isMap(usual) ? "By weekday" : usual === field.key.default ? capitalised(usual) : asText(usual);
}

/**
 * Whether the recipe would mean something else without this key. One that is inherited counts in any case.
 * @param {Field} field
 */
export function isSet(field) {
  const value = field.value();
  return value !== undefined && (inheritedBy(field) !== undefined || !alike(value, usualFor(field)));
}

/**
 * Whether the puzzles that a field governs may be of one of these kinds.
 * @param {string[]} kinds
 * @returns {(field: Field) => boolean}
 */
const forKinds =
  (...kinds) =>
  ({ form, path, nearby }) => {
    const groups = ["chapters", "pupils", "puzzles", "special"].map((name) => form.value([name]));
    const text = asText([nearby("kind") ?? null, ...(path.length === 1 ? groups.map((group) => group ?? null) : [])]);
    if (kinds.some((kind) => text.includes(kind))) return true;
    if (path.length === 1 && form.project?.survey?.puzzles.some(({ kind }) => kinds.includes(kind))) return true;
    return !form.catalogue.kinds.some(({ id }) => text.includes(id));
  };

/** @param {Field} field */
const besideFile = ({ form, path }) => form.value([...path.slice(0, -1), "from"]) !== undefined;
/** @param {Field} field */
const withoutChapters = ({ form, scope }) => scope !== "book" || form.value(["chapters"]) === undefined;

/** @type {Record<string, (field: Field) => boolean>} */
const conditions = {
  variant: forKinds("sudoku", "killer"),
  symmetry: forKinds("sudoku", "killer"),
  symbols: forKinds("sudoku"),
  operations: forKinds("calcudoku"),
  "max-clue": forKinds("calcudoku"),
  "hide-operations": forKinds("calcudoku"),
  order: besideFile,
  dates: (field) => field.scope === "column" || besideFile(field),
  count: (field) => field.scope !== "special" || besideFile(field),
  text: withoutChapters,
  from: withoutChapters,
  dpi: ({ nearby }) => asText(nearby("format")).includes("png"),
  "solutions-per-page": ({ nearby }) => !["next", "none"].includes(asText(nearby("solutions"))),
};

/** @param {Field} field */
export const applies = (field) => conditions[field.key.name]?.(field) ?? true;
