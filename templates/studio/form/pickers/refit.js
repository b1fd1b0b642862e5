// Setting a puzzle key, and clearing in the same step of undo whatever it rules out.
import { notify } from "../../shell/dialogs.js";
import { newId } from "../../shell/dom.js";
import { alike, valueAt } from "../../shell/project.js";
import { changed, isMap } from "../form.js";
import { onDay } from "../lists/weekdays.js";
import {
  difficultiesIn,
  familiesOf,
  lessonsAt,
  levelsIn,
  reached,
  sidesAt,
  sidesIn,
  usualLevel,
  variantsOf,
} from "./reach.js";
import { wordsIn, listed, saysNone, sifts } from "./values.js";
import { WEEKDAYS, daysOf, daysText } from "./weekdays.js";

/** @import { Catalogue, Edit, Path, Value } from "../../types.js" */
/** @import { Field } from "../field.js" */
/** @import { Family, Keys } from "./reach.js" */

/** @typedef {Value | undefined} Recipe */
/**
 * @typedef {object} Place A chapter, pupil or issue, or the whole of a recipe that has none.
 * @property {Catalogue} catalogue
 * @property {Keys} keys
 * @property {string} chosen The key that the user has just set, which others give way to.
 * @property {boolean} paired Its level and difficulty stand side by side, so a puzzle must have both.
 */

/** @type {(family: Family, place: Place) => boolean} */
function levelHasDifficulty(family, { keys, paired }) {
  const [levels, numbers] = [levelsIn(family, keys("level")), difficultiesIn(keys("difficulty"))];
  if (!paired || !levels?.length || !numbers?.length) return true;
  const sides = sidesAt(family, keys);
  const meets = (/** @type {number} */ number) => numbers.includes(number);
  return (
    numbers.every((number) => reached(levels, sides).includes(number)) &&
    levels.every((level) => reached([level], sides).some(meets))
  );
}

/** @type {(family: Family, place: Place) => boolean} */
function levelHasLesson(family, { keys }) {
  const lesson = family.lessons.find(({ id }) => id === keys("teach"));
  const lowest = family.levels.find(({ id }) => id === lesson?.level);
  if (!lowest) return true;
  return (levelsIn(family, keys("level")) ?? []).every(({ techniques }) => alike(techniques, lowest.techniques));
}

/**
 * The keys that must suit every puzzle, each after those that it depends on, with what undoes an inherited value.
 * @type {Record<string, { word: string, plain: (family: Family) => string,
 *   suits: (value: Value, family: Family, place: Place) => boolean }>}
 */
const demands = {
  variant: {
    word: "variant",
    plain: () => "classic",
    suits(value, { kind }, { catalogue }) {
      const known = variantsOf(catalogue, kind);
      return !known.length || wordsIn(value).every((variant) => variant === "classic" || known.includes(variant));
    },
  },
  size: { word: "size", plain: ({ usualSize }) => `${usualSize}`, suits: (value, family) => !!sidesIn(family, value) },
  teach: {
    word: "lesson",
    plain: () => "none",
    suits: (value, family, place) =>
      saysNone(value) ||
      (lessonsAt(family, sidesAt(family, place.keys)).some(({ id }) => id === value) &&
        (place.chosen !== "level" || levelHasLesson(family, place))),
  },
  level: {
    word: "level",
    plain: () => "none",
    suits(value, family, place) {
      const sides = sidesAt(family, place.keys);
      return (
        !!levelsIn(family, value)?.every(({ sizes }) => sides.some((side) => sizes.includes(side))) &&
        levelHasLesson(family, place) &&
        (place.chosen !== "difficulty" || levelHasDifficulty(family, place))
      );
    },
  },
  difficulty: {
    word: "difficulty",
    plain: () => "none",
    suits(value, family, place) {
      const reach = reached([family], sidesAt(family, place.keys));
      const possible = saysNone(value) || !!difficultiesIn(value)?.some((number) => reach.includes(number));
      return possible && levelHasDifficulty(family, place);
    },
  },
};

/** The keys that pass over other kinds, but must meet one of these. @type {Record<string, [string, string[]]>} */
const onlyFor = {
  variant: ["variant", ["sudoku", "killer"]],
  symmetry: ["symmetry", ["sudoku", "killer"]],
  symbols: ["symbols", ["sudoku"]],
  operations: ["operations", ["calcudoku"]],
  "max-clue": ["largest clue", ["calcudoku"]],
  "hide-operations": ["hidden signs", ["calcudoku"]],
};

/**
 * The paths of the maps for which puzzles are made.
 * @param {Recipe} recipe
 * @returns {Path[]}
 */
function placesIn(recipe) {
  /** @type {(path: Path) => Path[]} */
  const inside = (path) => {
    const value = valueAt(recipe, path);
    if (Array.isArray(value)) return value.map((_, index) => [...path, index]);
    return isMap(value) ? Object.keys(value).flatMap((days) => inside([...path, days])) : [];
  };
  const items = ["chapters", "pupils", "puzzles"].flatMap((name) => inside([name]));
  const special = valueAt(recipe, ["special"]);
  const specials = Object.keys(isMap(special) ? special : {}).map((dates) => ["special", dates]);
  return [...(items.length ? items : [[]]), ...specials].filter((path) => !valueAt(recipe, [...path, "from"]));
}

/**
 * The path of the value that applies at a place. An issue's puzzle may be just its kind.
 * @type {(recipe: Recipe, path: Path, name: string) => Path}
 */
function sourceOf(recipe, path, name) {
  if (name === "kind" && path[0] === "puzzles" && typeof valueAt(recipe, path) === "string") return path;
  return valueAt(recipe, [...path, name]) ? [...path, name] : [name];
}

/** @type {(recipe: Recipe, path: Path) => Keys} */
const keysAt = (recipe, path) => (name) => valueAt(recipe, sourceOf(recipe, path, name));

/**
 * What must change besides, now that the key `chosen` has. A value that was already a mistake is left alone.
 * @param {Catalogue} catalogue
 * @param {Recipe} before
 * @param {Recipe} recipe
 * @param {string} chosen
 */
export function refitted(catalogue, before, recipe, chosen) {
  /** @type {{ path: Path, value: Value | undefined, word: string }[]} */
  const changes = [];
  /** @type {(path: Path, value: Value | undefined, word: string) => void} */
  const change = (path, value, word) => {
    changes.push({ path, value, word });
    recipe = changed(recipe, path, value);
  };
  /** Whether the key, or another `value` for it, suits a place on one weekday. */
  const suitsOn = (/** @type {Recipe} */ whole, /** @type {Path} */ path, /** @type {string} */ name) => {
    const week = keysAt(whole, path);
    const paired =
      sourceOf(whole, path, "level").length === sourceOf(whole, path, "difficulty").length &&
      isMap(week("level")) === isMap(week("difficulty"));
    return (/** @type {number} */ day, value = onDay(week(name), day)) => {
      /** @type {Place} */
      const place = { catalogue, keys: (other) => onDay(week(other), day), chosen, paired };
      return !value || familiesOf(catalogue, place.keys).every((family) => demands[name].suits(value, family, place));
    };
  };
  /** The days with puzzles. One stands for all, unless something follows the weekday. */
  const daysAt = (/** @type {Recipe} */ whole, /** @type {Path} */ path) => {
    const keys = keysAt(whole, path);
    const varies = ["kind", ...Object.keys(demands)].some((name) => isMap(keys(name)));
    return varies ? [...WEEKDAYS.keys()].filter((day) => onDay(keys("kind"), day)) : [0];
  };
  /** @type {(whole: Recipe, path: Path, name: string) => boolean} */
  const suits = (whole, path, name) => {
    const value = keysAt(whole, path)(name);
    if (isMap(value) && !Object.keys(value).every(daysOf)) return true;
    return daysAt(whole, path).every((day) => suitsOn(whole, path, name)(day));
  };
  /** @type {(path: Path, name: string, day?: number) => string} */
  const plain = (path, name, day = daysAt(recipe, path)[0]) =>
    demands[name].plain(familiesOf(catalogue, (other) => onDay(keysAt(recipe, path)(other), day))[0]);

  /**
   * The nearest value that suits a place, if any does. The days that it suited keep it.
   * @type {(path: Path, name: string) => Value | undefined}
   */
  const mended = (path, name) => {
    const [week, fits] = [keysAt(recipe, path)(name), suitsOn(recipe, path, name)];
    const days = daysAt(recipe, path).filter((day) => onDay(week, day));
    const kept = days.map((day) => {
      const value = onDay(week, day);
      const renamed = wordsIn(value)
        .join(", ")
        .replace(/\w+/g, (word) => usualLevel(catalogue, word));
      return fits(day) ? value : name === "level" && fits(day, renamed) ? renamed : undefined;
    });
    // A map stays one, since its days may say when there is an issue.
    if (!isMap(week) && kept.every((value) => alike(value, kept[0]))) return kept[0];
    const values = kept.map((value, at) => value ?? plain(path, name, days[at]));
    const daysWith = (/** @type {Value} */ value) => days.filter((_, at) => alike(values[at], value));
    return Object.fromEntries(values.map((value) => [daysText(daysWith(value)), value]));
  };

  const places = placesIn(recipe);
  const sharing = (/** @type {Recipe} */ whole, /** @type {Path} */ source, /** @type {string} */ name) =>
    places.filter((path) => alike(sourceOf(whole, path, name), source));

  for (const [name, { word }] of Object.entries(demands)) {
    for (const path of name === chosen ? [] : places) {
      if (suits(recipe, path, name) || !suits(before, path, name)) continue;
      // Once a place loses its own value, it inherits one that may suit it no better.
      for (let tries = 0; tries < 2 && !suits(recipe, path, name); ++tries) {
        const source = sourceOf(recipe, path, name);
        const value = mended(path, name);
        const said = typeof value === "string" ? "" : value ? `${word} of some days` : word;
        if (!sharing(recipe, source, name).some((other) => suits(recipe, other, name))) change(source, value, said);
        else change([...path, name], value ?? plain(path, name), said);
      }
    }
  }
  for (const [name, [word, kinds]] of chosen === "kind" ? Object.entries(onlyFor) : []) {
    const used = (/** @type {Recipe} */ whole, /** @type {Path} */ source) =>
      sharing(whole, source, name).some((path) => wordsIn(keysAt(whole, path)("kind")).some((k) => kinds.includes(k)));
    for (const path of places) {
      for (const source of [[...path, name], [name]]) {
        if (valueAt(recipe, source) && used(before, source) && !used(recipe, source)) change(source, undefined, word);
      }
    }
  }
  return changes;
}

/**
 * Sets a puzzle key, and says what had to go with it.
 * @param {Field} field
 * @param {Value | undefined} value
 * @param {string} [run]
 */
export async function choose(field, value, run) {
  const { form, key, path } = field;
  const { project, catalogue } = form;
  if (sifts(field)) return field.set(value, run);
  const before = form.value([]);
  // A weekday's value has no path of its own, so it is saved first and the rest follows in the same run.
  if (field.compact) await field.set(value, (run ??= `${newId()}-${Date.now()}`));
  const changes = refitted(catalogue, before, field.compact ? form.value([]) : changed(before, path, value), key.name);
  if (!changes.length) return field.compact || field.set(value, run);

  const all = field.compact ? changes : [{ path, value }, ...changes];
  /** @type {Edit[]} */
  const edits = all.map(({ path, value }) => (value ? { op: "set", path, value } : { op: "remove", path }));
  if (!project) for (const change of [...all].reverse()) form.set(change.path, change.value);
  else if (!(await project.edit(edits, run))) return false;
  const words = [...new Set(changes.flatMap(({ word }) => word || []))];
  const sentence = `Cleared the ${listed(words)}, which did not go with that.`;
  const version = project?.state.version;
  const undo = () =>
    project?.state.version === version ? project?.undo() : notify("There have been other changes since then.");
  if (words.length) notify(sentence, project ? { label: "Undo", action: undo } : undefined);
  return true;
}
