// A picture's settings: as keys for the form, and as the options of `generate` that the address keeps.
import { isMap, looseForm } from "../../form/form.js";
import { asText } from "../../form/typing.js";

/** @import { Form } from "../../form/field.js" */
/** @import { Catalogue, Value, Values } from "../../types.js" */

/** The keys of a recipe that a picture has too, besides those of its puzzle. */
const shared = ["kind", "theme", "ink", "language", "symbols", "dpi"];
const own = [
  { name: "caption", type: "text", default: "", help: "Your own words, to go with the grid." },
  { name: "transparent", type: "flag", default: "no", help: "No white behind it, so that a pale page shows through." },
  { name: "width", type: "text", default: "automatic", help: "Such as 800px or 80mm." },
  { name: "height", type: "text", default: "automatic", help: "With both, it is a card." },
];

export const newSeed = () => `${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** @param {Form} form */
export const namesIn = (form) =>
  form.catalogue.keys.filter(({ scopes }) => scopes.includes("generate")).map(({ name }) => name);

/**
 * @param {Catalogue} catalogue
 * @param {string} query From the address.
 * @param {AbortSignal} signal
 */
export function pictureForm(catalogue, query, signal) {
  const keys = catalogue.keys
    .filter(({ name, scopes }) => scopes.includes("generate") || (shared.includes(name) && scopes.includes("book")))
    .concat(own.map((key) => ({ ...key, scopes: [], choices: [], byWeekday: false, files: "" })))
    .map((key) => ({ ...key, scopes: ["generate"], byWeekday: false }));
  const asked = Object.fromEntries(new URLSearchParams(query));
  /** @type {Values} */
  const usual = asked.seed ? {} : { width: "800px", ink: "colour" };
  // The resolution is offered only where there is a PNG.
  return looseForm(
    { ...catalogue, keys },
    { kind: "sudoku", seed: newSeed(), ...usual, ...asked, format: "png" },
    signal,
  );
}

/**
 * Commas stand between a list's items. One that is a name with a file is just the file.
 * @param {Value | undefined} value
 */
const typed = (value) =>
  Array.isArray(value)
    ? value.map((item) => asText(isMap(item) ? Object.values(item)[0] : item)).join(",")
    : asText(value);

/**
 * @param {Form} form
 * @returns {Record<string, string>}
 */
export function optionsIn(form) {
  const pairs = [...namesIn(form), "seed"].map((name) => [name, typed(form.value([name]))]);
  // Symbols wait, unused, while the kind is another.
  const applies = (/** @type {string} */ name) => name !== "symbols" || form.value(["kind"]) === "sudoku";
  return Object.fromEntries(pairs.filter(([name, text]) => text && applies(name)));
}
