// Who prints it, and on what stock.
import { capitalised, h } from "../../shell/dom.js";
import { asText } from "../typing.js";
import { choiceGroup } from "./choices.js";
import { namedOrOwn } from "./named.js";
import { writtenBox } from "./written.js";

/** @import { Control, Field, Form } from "../field.js" */

/** @typedef {{ trims: string[], stocks: { name: string, ink: string | null }[] }} Press */
/** @typedef {Press & { id: string, name: string, paper: string, hardcover: Press | null }} Printer */

/** @type {Record<string, string | undefined>} */
const lines = {
  office: "Home, school or a copy shop.",
  kdp: "Paperbacks and hardcovers.",
  ingram: "For bookshops and libraries.",
  lulu: "Paperbacks, printed to order.",
  newspaper: "For newsprint, with no tints.",
  white: "The usual paper, for black ink.",
  cream: "Warmer, and a little thicker.",
  groundwood: "Light and matt, like a pocket paperback’s.",
  "standard-colour": "The cheaper way to print in colour.",
  "premium-colour": "Heavier paper and richer colour.",
};

/** @param {Form} form */
function printerId(form) {
  const slot = form.value(["dates"]) && form.value(["height"]) && form.value(["ink"]) !== "colour";
  return asText(form.value(["printer"])) || (slot ? "newspaper" : "office");
}

/**
 * The recipe's printer, with the trims and stocks of its binding. Nothing is known of one from a file.
 * @param {Form} form
 * @returns {Printer | undefined}
 */
export function printerOf(form) {
  const printer = form.catalogue.printers.find(({ id }) => id === printerId(form));
  return printer && { ...printer, ...(form.value(["binding"]) === "hardcover" && printer.hardcover) };
}

/** @param {Field} field */
export function printerPicker(field) {
  const choices = field.key.choices.map((value) => {
    const { name, description } = field.form.catalogue.printers.find(({ id }) => id === value);
    return { value, name, line: lines[value] ?? description };
  });
  return namedOrOwn(field, { look: "rows", choices, usual: () => printerId(field.form) });
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function stockPicker(field) {
  const group = choiceGroup(field, "rows", (value) => field.set(value));
  const written = writtenBox(field, "The stock’s name");
  const sync = () => {
    const printer = printerOf(field.form);
    const ink = asText(field.form.value(["ink"])) || "black";
    const stocks = printer?.stocks ?? field.key.choices.map((name) => ({ name, ink: null }));
    const choices = stocks
      .filter((stock) => (stock.ink ?? ink) === ink || stock.name === field.value())
      .map(({ name }) => ({ value: name, name: capitalised(name.replaceAll("-", " ")), line: lines[name] }));
    if (ink === "colour" && choices.length > 1) {
      choices.unshift({ value: "", name: "The cheapest", line: "Of those that can bind this many pages." });
    }
    const value = asText(field.value()) || choices[0]?.value;
    group.show(choices, [value]);
    written.sync(Boolean(printer) && choices.some((choice) => choice.value === value));
    // A printer from a file may have stocks of any name.
    if (!printer) written.element.hidden = false;
  };
  return { element: h("div", { class: "picker" }, group.element, written.element), sync };
}
