// The size of the pages, from those that the printer offers.
import { capitalised, h } from "../../shell/dom.js";
import { asText } from "../typing.js";
import { menu, modeSwitch } from "./choices.js";
import { printerOf } from "./printers.js";
import { WRITTEN, writtenBox } from "./written.js";

/** @import { Control, Field } from "../field.js" */
/** @typedef {[width: number, height: number]} Sides In millimetres. */

const popular = { trade: ["6x9in", "letter", "8x10in", "5.5x8.5in", "7x10in"], sheets: ["a4", "letter", "a5"] };

/** @type {(one: Sides | null, other: Sides | null) => boolean} */
const same = (one, other) => !!one && !!other && one.every((side, at) => Math.abs(side - other[at]) < 0.38);
/** @type {(sides: Sides) => Sides} */
const turned = ([width, height]) => [height, width];
const measured = /^([\d.]+) ?[x×] ?([\d.]+) ?(in|mm)$/;

/**
 * @param {Field} field
 * @returns {Control}
 */
export function paperPicker(field) {
  const { form } = field;
  /** Each is described as "210 × 297 mm, 8.268 × 11.69 in". @type {Map<string, string[]>} */
  const named = new Map(form.catalogue.papers.map(({ id, description }) => [id, description.split(", ")]));

  /** @type {(text: string) => Sides | null} */
  const sidesOf = (text) => {
    const upright = text.toLowerCase().replace(/ landscape$/, "");
    const [, width, height, unit] = measured.exec(named.get(upright)?.[1] ?? upright) ?? [];
    if (!unit) return null;
    const scale = unit === "in" ? 25.4 : 1;
    /** @type {Sides} */
    const sides = [Number(width) * scale, Number(height) * scale];
    return upright.length < text.length && sides[0] < sides[1] ? turned(sides) : sides;
  };

  /** @param {string} id */
  const nameOf = (id) => {
    const [metric, imperial] = named.get(id) ?? [];
    if (/^[ab]\d$/.test(id)) return `${id.toUpperCase()} (${metric})`;
    if (imperial) return `${imperial} (${capitalised(id.replace("-", " "))})`;
    const wide = [...named.keys()].find((name) => /\d/.test(name) && same(sidesOf(`${name} landscape`), sidesOf(id)));
    return wide ? `${wide.toUpperCase()} landscape` : id.replace(measured, "$1 × $2 $3");
  };

  const written = writtenBox(field, "Width × height, in inches or millimetres");
  written.input.placeholder = "6.5 × 9.5 in";
  const set = () =>
    field.set(list.element.value + (wide.input.checked && mayTurn(list.element.value) ? " landscape" : ""));
  const mayTurn = (/** @type {string} */ id) => {
    const [width, height] = sidesOf(id) ?? [0, 0];
    return width < height && !printerOf(form)?.trims.length;
  };
  const list = menu({ id: field.id, "aria-describedby": field.helpId }, (id) =>
    id === WRITTEN ? written.open() : set(),
  );
  const wide = modeSwitch("Landscape", set);
  const sheet = h("span");
  const row = h("div", { class: "paper-row" }, h("span", { class: "sheet-box" }, sheet), list.element);

  const sync = () => {
    const printer = printerOf(form);
    const all = printer?.trims.length ? printer.trims : [...named.keys()];
    const liked = popular[printer?.trims.length ? "trade" : "sheets"].filter((id) => all.includes(id));
    const ids = [...liked, ...all.filter((id) => !liked.includes(id))];
    const choices = ids.map((value) => ({
      value,
      name: nameOf(value),
      group: liked.includes(value) ? "Popular" : "Other sizes",
    }));
    const sides = sidesOf(asText(field.value()) || printer?.paper || form.project?.survey?.paper || "");
    const upright = ids.find((id) => same(sidesOf(id), sides));
    const sideways = !upright && ids.find((id) => sides && mayTurn(id) && same(sidesOf(id), turned(sides)));
    const id = upright || sideways || "";
    const asWritten = written.sync(Boolean(id));
    const unset = id || asWritten ? [] : [{ value: "", name: "The printer’s usual size" }];
    list.show([...unset, ...choices, { value: WRITTEN, name: "Another size…" }], asWritten ? WRITTEN : id);
    wide.input.checked = Boolean(sideways);
    wide.element.hidden = asWritten || !mayTurn(id);
    const [width, height] = sides ?? [0, 0];
    const longest = Math.max(297, width, height);
    sheet.style.width = `${(100 * width) / longest}%`;
    sheet.style.height = `${(100 * height) / longest}%`;
    sheet.hidden = !sides;
  };
  return { element: h("div", { class: "picker" }, row, wide.element, written.element), sync };
}
