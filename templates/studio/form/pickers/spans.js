// One step of a scale, or a range that climbs it: sizes, levels and, where there is little room, difficulties.
import { capitalised, h } from "../../shell/dom.js";
import { isMap } from "../form.js";
import { asText } from "../typing.js";
import { menu, remark, say } from "./choices.js";
import { DIAL, familiesAt, levelsIn, offered, reached, sidesAt, usualLevel } from "./reach.js";
import { choose } from "./refit.js";
import { asAbove, inherited, saysNone, sifts, spanOf, spanText } from "./values.js";
import { WRITTEN, writtenBox } from "./written.js";

/** @import { Control, Field } from "../field.js" */
/** @import { Choice } from "./choices.js" */
/** @import { Family } from "./reach.js" */

/**
 * @typedef {object} Scale
 * @property {() => Choice[]} steps
 * @property {(word: string) => string} [stepOf] For the other words that mean one.
 * @property {() => string} usual What comes of leaving it unset.
 * @property {string} [none] What `none` means, if it may be said.
 * @property {() => string} [other] The label of a box for values that are no step, if there can be any.
 * @property {() => string} [note]
 */

/**
 * @param {Field} field
 * @param {Scale} scale
 * @returns {Control}
 */
function spanPicker(field, { steps, stepOf = (word) => word, usual, none, other, note }) {
  const written = writtenBox(field);
  const first = menu({ id: field.id, "aria-describedby": field.helpId }, (value) => {
    if (value === WRITTEN) return written.open();
    const values = steps().map((step) => step.value);
    const climbs = values.includes(value) && values.indexOf(last.element.value) > values.indexOf(value);
    return choose(field, spanText(value, climbs ? last.element.value : "") || undefined);
  });
  const last = menu({ "aria-label": `Last ${field.key.name}` }, (value) =>
    choose(field, spanText(first.element.value, value)),
  );
  const line = remark();
  const row = h("div", { class: "span" }, first.element, last.element);
  const element = h("div", { class: field.compact ? "picker compact" : "picker" }, row, written.element, line);

  const sync = () => {
    const choices = steps();
    const [own, above] = [field.value(), inherited(field)];
    const placesOf = (/** @type {typeof own} */ value) =>
      (spanOf(value) ?? ["", ""]).map((word) => choices.findIndex((choice) => choice.value === stepOf(word)));
    const [from, to] = placesOf(own);
    const single = field.scope === "generate";
    const drawn = from >= 0 && (single ? to === from : to >= from);
    const isNone = Boolean(none) && saysNone(own);
    const asWritten = written.sync(drawn || isNone, other?.() || undefined);

    const names = placesOf(above).map((place) => choices[place]?.name);
    const aboveText = isMap(above) ? "by weekday" : names[0] && names[1] ? spanText(names[0], names[1]) : asText(above);
    const unset = field.compact ? "Not set" : sifts(field) ? "Any" : usual();
    first.show(
      [
        { value: "", name: above && !saysNone(above) ? `${asAbove(field)}: ${aboveText}` : unset },
        ...(none && (above || isNone) ? [{ value: "none", name: none }] : []),
        ...choices,
        ...(other?.()
          ? [{ value: WRITTEN, name: "Another…" }]
          : asWritten
            ? [{ value: WRITTEN, name: "As written" }]
            : []),
      ],
      asWritten ? WRITTEN : isNone ? "none" : drawn ? choices[from].value : "",
    );
    const higher = choices
      .slice(from + 1)
      .map((step) => ({ ...step, name: `${field.compact ? "" : "rising "}to ${step.name}` }));
    last.show(
      [{ value: "", name: field.compact ? "only" : "throughout" }, ...higher],
      drawn && to > from ? choices[to].value : "",
    );
    last.element.hidden = single || !drawn || asWritten || !higher.length;
    say(line, (!field.compact && !sifts(field) && note?.()) || "");
  };
  return { element, sync };
}

/** @param {Field} field */
export function sizePicker(field) {
  const square = (/** @type {number} */ side) => `${side} × ${side}`;
  const sides = () => offered(field, ({ sizes }) => sizes).sort((a, b) => a - b);
  return spanPicker(field, {
    steps: () => sides().map((side) => ({ value: `${side}`, name: square(side) })),
    stepOf: (word) => word.replace(/^(\d+) ?[x×] ?\1$/, "$1"),
    usual() {
      const usual = new Set(familiesAt(field).families.map(({ usualSize }) => usualSize));
      return usual.size > 1 ? "The usual for each kind" : `The usual, ${square([...usual][0])}`;
    },
    other() {
      if (familiesAt(field).families.every(({ kind }) => kind === "kakuro")) return "Width × height, such as 7 × 11";
      return field.scope === "generate" || sides().length < 3 ? "" : `A list, such as ${sides()[0]}, ${sides().at(-1)}`;
    },
  });
}

/**
 * "3 to 7".
 * @param {number[]} numbers
 */
export const extent = (numbers) => spanText(Math.min(...numbers), Math.max(...numbers));

/** @param {Field} field */
export function levelPicker(field) {
  const onlyKakuro = () => familiesAt(field).families.every(({ kind }) => kind === "kakuro");
  /** Kakuro's levels go by the usual names, among other kinds. */
  const idsOf = (/** @type {Family} */ family, /** @type {number[]} */ sides) =>
    family.levels
      .filter(({ sizes }) => sides.some((side) => sizes.includes(side)))
      .map(({ id }) => (onlyKakuro() ? id : usualLevel(field.form.catalogue, id)));
  return spanPicker(field, {
    steps() {
      const possible = offered(field, (family) => idsOf(family, sidesAt(family, field.nearby)));
      const rank = (/** @type {string} */ id) => field.key.choices.indexOf(usualLevel(field.form.catalogue, id));
      return offered(field, (family) => idsOf(family, family.sizes))
        .sort((a, b) => rank(a) - rank(b))
        .map((value) => {
          const disabled = !possible.includes(value) && !sifts(field);
          return { value, disabled, name: capitalised(value) + (disabled ? " (needs a larger grid)" : "") };
        });
    },
    stepOf: (word) =>
      onlyKakuro()
        ? (levelsIn(familiesAt(field).families[0], word)?.[0]?.id ?? word)
        : usualLevel(field.form.catalogue, word),
    usual() {
      const asked = (/** @type {string} */ name) => field.nearby(name) && !saysNone(field.nearby(name));
      if (asked("difficulty")) return "Whatever suits the difficulty";
      if (asked("teach")) return "Whatever suits the lesson";
      const [family] = familiesAt(field).families;
      return `The usual, ${capitalised(idsOf(family, sidesAt(family, field.nearby)).slice(0, 2).at(-1) ?? "medium")}`;
    },
    none: "No set level",
    note() {
      const { families } = familiesAt(field);
      const numbers = families.flatMap((family) =>
        reached(levelsIn(family, field.value()) ?? [], sidesAt(family, field.nearby)),
      );
      return numbers.length ? `On the dial, these puzzles can be ${extent(numbers)}.` : "";
    },
  });
}

/** @param {Field} field */
export function difficultyMenus(field) {
  return spanPicker(field, {
    steps() {
      const possible = offered(field, (family) => reached([family], sidesAt(family, field.nearby)));
      return DIAL.map((number) => ({ value: `${number}`, name: `${number}`, disabled: !possible.includes(number) }));
    },
    usual: () => "Not set",
    none: "None",
  });
}
