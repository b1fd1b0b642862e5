// The kind of puzzle and its variant, as cards. A book may choose several, which take turns.
import { capitalised, h } from "../../shell/dom.js";
import { isMap } from "../form.js";
import { choiceGroup, menu, modeSwitch, remark, say } from "./choices.js";
import { fixedPicture } from "./pictures.js";
import { KIND_NAMES, familiesAt, kindName, variantsOf } from "./reach.js";
import { choose } from "./refit.js";
import { asAbove, homeOf, inherited, wordsIn, listed, sifts } from "./values.js";
import { WRITTEN, writtenBox } from "./written.js";

/** @import { Query } from "../../shell/server.js" */
/** @import { Control, Field } from "../field.js" */
/** @import { Choice } from "./choices.js" */

/** Each one's rule, and a side that can be read on a card. @type {Record<string, [string, number] | undefined>} */
const about = {
  sudoku: ["Each row, column and box holds every digit once.", 6],
  killer: ["A Sudoku whose clues are the totals of cages.", 4],
  calcudoku: ["Each cage makes its clue by adding, subtracting, multiplying or dividing.", 4],
  kakuro: ["A crossword of sums: each run adds up to its clue.", 5],
  futoshiki: ["Signs between the cells say which digit is larger.", 4],
  classic: ["The usual rules.", 9],
  diagonal: ["Both long diagonals hold every digit once, too.", 9],
  jigsaw: ["Irregular regions take the place of the boxes.", 9],
  windoku: ["Four more windows hold every digit once, too.", 9],
  samurai: ["Five grids overlap at their corners.", 9],
};

/**
 * @param {Field} field
 * @param {string} value
 * @param {string} name
 * @param {Query} options
 * @returns {Choice}
 */
function card(field, value, name, options) {
  const [line, size = 0] = about[value] ?? [];
  const picture = () => fixedPicture({ ...options, size, level: "easy" }, field.form.signal);
  return { value, name, line, picture };
}

/**
 * @param {Field} field
 * @param {() => Choice[]} choicesOf None if the key does not apply here.
 * @param {string} [usual]
 * @returns {Control}
 */
function cards(field, choicesOf, usual) {
  const written = writtenBox(field);
  const mayMix = () => ["book", "chapter"].includes(field.scope) || sifts(field);
  /** @type {string[]} */
  let chosen = [];
  const set = (/** @type {string[]} */ items) => choose(field, items.length > 1 ? items : items[0]);

  const group = choiceGroup(
    field,
    `cards ${usual ? "five" : homeOf(field).length ? "small" : ""}`,
    (value, checked) => {
      const others = mix.input.checked ? chosen.filter((item) => item !== value) : [];
      if (!checked && !others.length) return sync();
      return set((chosen = checked ? [...others, value] : others));
    },
  );
  const mix = modeSwitch(`Mix several ${field.key.name}s`, (on) => {
    if (!on && chosen.length > 1) set(chosen.slice(0, 1));
    else sync();
  });
  const list = menu({ id: field.compact && field.id }, (value) => choose(field, value || undefined));
  const note = remark();
  const parts = field.compact ? [list.element] : [group.element, note, mix.element];
  const element = h("div", { class: "picker" }, ...parts, written.element);

  function sync() {
    const choices = choicesOf();
    const [own, above] = [field.value(), inherited(field)];
    const items = wordsIn(own ?? above ?? (sifts(field) ? null : usual));
    const drawn =
      !isMap(own ?? above) &&
      items.every((item, at) => choices.some(({ value }) => value === item) && items.indexOf(item) === at) &&
      (items.length < 2 || mayMix());
    chosen = drawn ? items : [];
    const asWritten = written.sync(drawn);
    element.hidden = !choices.length && !own;
    if (field.compact) {
      const rest = asWritten ? [{ value: WRITTEN, name: "As written", disabled: true }] : [];
      return list.show(
        [{ value: "", name: "Not set" }, ...choices, ...rest],
        asWritten ? WRITTEN : own ? items[0] : "",
      );
    }
    if (chosen.length > 1) mix.input.checked = true;
    mix.element.hidden = !mayMix();
    group.show(choices, chosen, mix.input.checked);
    group.element.classList.toggle("inherited", !own && Boolean(above));
    const picked = chosen.flatMap((item) => choices.find(({ value }) => value === item) ?? []);
    const names = listed(picked.map(({ name }) => name));
    if (!own && above) say(note, `${asAbove(field)}${isMap(above) ? ", by weekday" : names && `: ${names}`}.`);
    else if (sifts(field)) say(note, own ? "Only these are taken from the file." : "Any in the file.");
    else say(note, picked.length > 1 ? `${names} take turns.` : (picked[0]?.line ?? ""));
  }
  return { element, sync };
}

/** @param {Field} field */
export function kindPicker(field) {
  const kinds = new Set([...Object.keys(KIND_NAMES), ...field.key.choices]);
  const choices = [...kinds].map((kind) => card(field, kind, kindName(kind), { kind }));
  return cards(field, () => choices);
}

/** @param {Field} field */
export function variantPicker(field) {
  const choices = () => {
    const { families, all } = familiesAt(field);
    // A variant passes over the kinds that have none.
    const lists = families.map(({ kind }) => variantsOf(field.form.catalogue, kind)).filter(({ length }) => length);
    const shared = [...new Set(lists.flat())].filter((one) => !all || lists.every((list) => list.includes(one)));
    const variants = shared.length ? ["classic", ...shared] : [];
    return variants.map((variant) => card(field, variant, capitalised(variant), { kind: "sudoku", variant }));
  };
  return cards(field, choices, "classic");
}
