// What each kind of puzzle can be: its variants, sizes, levels, difficulties and lessons.
import { capitalised } from "../../shell/dom.js";
import { endsOf, wordsIn, saysNone } from "./values.js";

/** @import { Catalogue, Value } from "../../types.js" */
/** @import { Field } from "../field.js" */

/** @typedef {(name: string) => Value | undefined} Keys The puzzle keys that apply at one place. */
/** @typedef {{ sizes: number[], difficulties: Record<number, number[]> }} Reach */
/** @typedef {Reach & { id: string, aliases: string[], techniques: string[] }} Level */
/**
 * @typedef {Reach & { kind: string, variant: string, usualSize: number, namedSizes: { id: string, side: number }[],
 *   levels: Level[], lessons: Lesson[] }} Family
 *   A kind in one variant.
 * @typedef {{ id: string, name: string, description: string, level: string, sizes: number[] }} Lesson
 */

/** @type {Record<string, string>} */
export const KIND_NAMES = {
  sudoku: "Sudoku",
  killer: "Killer Sudoku",
  calcudoku: "Calcudoku",
  kakuro: "Kakuro",
  futoshiki: "Futoshiki",
};

/** @param {string} kind */
export const kindName = (kind) => (Object.hasOwn(KIND_NAMES, kind) ? KIND_NAMES[kind] : capitalised(kind));

/**
 * A level as most kinds call it, where one has a word of its own.
 * @param {Catalogue} catalogue
 * @param {string} word
 * @returns {string}
 */
export const usualLevel = ({ levels }, word) => {
  const named = levels.filter(({ id }) => id === word);
  return (named.length === 1 && named[0].aliases[0]) || word;
};

/**
 * The variants of a kind but for the classic.
 * @param {Catalogue} catalogue
 * @param {string} kind
 */
export const variantsOf = (catalogue, kind) =>
  Object.keys(catalogue.kinds.find(({ id }) => id === kind)?.variants ?? {});

/**
 * @param {Catalogue} catalogue
 * @param {string} kind
 * @param {string} variant
 * @returns {Family}
 */
function familyOf(catalogue, kind, variant) {
  const own = (/** @type {any} */ row) => ({ ...row, ...row.variants[variant] });
  const { sizes, difficulties, defaultSize, namedSizes } = own(catalogue.kinds.find(({ id }) => id === kind));
  const lessons = catalogue.techniques.map((row) => ({
    ...row,
    level: row.levels[kind],
    sizes: (variant === "classic" ? row.teach[kind] : row.variants?.[kind]?.[variant]) ?? [],
  }));
  const levels = catalogue.levels.filter((level) => level.kind === kind).map(own);
  return { kind, variant, sizes, difficulties, usualSize: defaultSize, namedSizes, levels, lessons };
}

/**
 * Each kind in each of its variants that the keys name.
 * @param {Catalogue} catalogue
 * @param {Keys} keys
 */
export function familiesOf(catalogue, keys) {
  const kinds = [...new Set(wordsIn(keys("kind")))].filter((kind) => catalogue.kinds.some(({ id }) => id === kind));
  return kinds.flatMap((kind) => {
    const known = ["classic", ...variantsOf(catalogue, kind)];
    const variants = wordsIn(keys("variant")).filter((variant) => known.includes(variant));
    return (variants.length ? variants : ["classic"]).map((variant) => familyOf(catalogue, kind, variant));
  });
}

/**
 * The families that a field is about. Where no kind is set, they are those of its chapters, pupils or issue, or else
 * every kind; `all` is then false, since a choice need suit only one of them.
 * @param {Field} field
 */
export function familiesAt({ form, nearby }) {
  const families = familiesOf(form.catalogue, nearby);
  if (families.length) return { families, all: true };
  const inner = wordsIn(["chapters", "pupils", "puzzles"].map((name) => nearby(name) ?? null));
  const named = Object.keys(KIND_NAMES).filter((kind) => inner.includes(kind));
  const kinds = named.length ? named : form.catalogue.kinds.map(({ id }) => id);
  const keys = (/** @type {string} */ name) => (name === "kind" ? kinds : nearby(name));
  return { families: familiesOf(form.catalogue, keys), all: named.length > 0 };
}

/**
 * The choices that suit a field's families, in the order of the first that has them.
 * @template Choice
 * @param {Field} field
 * @param {(family: Family) => Choice[]} choicesOf
 */
export function offered(field, choicesOf) {
  const { families, all } = familiesAt(field);
  const lists = families.map(choicesOf);
  return [...new Set(lists.flat())].filter((choice) => !all || lists.every((list) => list.includes(choice)));
}

/**
 * The items of `scale` that a value names, or null if it names anything else or runs backwards.
 * @template Item
 * @param {Value | undefined} value
 * @param {Item[]} scale
 * @param {(word: string) => Item | undefined} find
 */
function within(value, scale, find) {
  const place = (/** @type {string} */ word) => scale.indexOf(/** @type {Item} */ (find(word)));
  const spans = wordsIn(value).map((item) => endsOf(item).map(place));
  if (spans.some(([first, last]) => first < 0 || last < first)) return null;
  return scale.filter((_, index) => spans.some(([first, last]) => index >= first && index <= last));
}

/**
 * The sides of a `size`. An oblong Kakuro reaches much what its shorter side does.
 * @param {Family} family
 * @param {Value | undefined} value
 */
export function sidesIn(family, value) {
  const side = (/** @type {string} */ word) => {
    const [width, height = width] = word.split(/\s*[x×]\s*/).map(Number);
    if (family.kind === "kakuro")
      return family.namedSizes.find(({ id }) => id === word)?.side ?? Math.min(width, height);
    return width !== height ? NaN : family.variant === "samurai" && width === 21 ? family.usualSize : width;
  };
  return wordsIn(value).length ? within(value, family.sizes, side) : [family.usualSize];
}

/**
 * @param {Family} family
 * @param {Value | undefined} value
 */
export function levelsIn({ levels }, value) {
  const find = (/** @type {string} */ word) => levels.find(({ id, aliases }) => id === word || aliases.includes(word));
  return saysNone(value) ? [] : within(value, levels, find);
}

export const DIAL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @param {Value | undefined} value */
export const difficultiesIn = (value) => (saysNone(value) ? [] : within(value, DIAL, Number));

/**
 * The difficulties that some of these families or levels reach at some of these sides.
 * @param {Reach[]} reaches
 * @param {number[]} sides
 */
export const reached = (reaches, sides) =>
  DIAL.filter((number) => reaches.some((reach) => sides.some((side) => reach.difficulties[side]?.includes(number))));

/**
 * The sides that the keys give a family, or all of its own if they cannot be read.
 * @param {Family} family
 * @param {Keys} keys
 */
export const sidesAt = (family, keys) => sidesIn(family, keys("size")) ?? family.sizes;

/**
 * The techniques that can be taught at all of these sides.
 * @param {Family} family
 * @param {number[]} sides
 */
export const lessonsAt = (family, sides) =>
  family.lessons.filter(({ sizes }) => sides.every((side) => sizes.includes(side)));
