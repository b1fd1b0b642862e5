// Switches, and choices of one or of several.
import { fill, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { alike } from "../shell/project.js";
import { itemsOf } from "./lists/store.js";
import { asText } from "./typing.js";
import { placeholderFor, usualFor } from "./usual.js";
import { choiceName } from "./words.js";

/** @import { Control, Field } from "./field.js" */

/**
 * A switch, with the value beneath it if that is neither on nor off.
 * @param {Field} field
 * @param {() => boolean | undefined} isOn
 * @param {(on: boolean) => unknown} turn
 * @returns {Control}
 */
export function switchControl(field, isOn, turn) {
  const own = { type: "checkbox", role: "switch", class: "switch", id: field.id, "aria-describedby": field.helpId };
  const box = h("input", own);
  box.addEventListener("change", () => turn(box.checked));
  const written = h("p", { class: "as-written" });
  return {
    element: h("div", { class: "switched" }, box, written),
    sync() {
      box.checked = isOn() ?? false;
      written.hidden = isOn() !== undefined;
      written.textContent = written.hidden ? "" : `The recipe says “${asText(field.value())}”.`;
    },
  };
}

/** @param {Field} field */
export function flagControl(field) {
  const isOn = () => {
    const value = field.value() ?? (usualFor(field) === "yes" ? "yes" : "no");
    return value === "yes" ? true : value === "no" ? false : undefined;
  };
  return switchControl(field, isOn, (on) => field.set(on ? "yes" : "no"));
}

/**
 * A row of radio buttons or tick boxes. `show` takes the values with their names, and those that are chosen.
 * @param {Field} field
 * @param {"radio" | "checkbox"} type
 * @param {(value: string, chosen: boolean) => unknown} choose
 */
export function pills(field, type, choose) {
  const element = h("div", {
    class: "pills",
    id: field.id,
    role: type === "radio" ? "radiogroup" : "group",
    "aria-labelledby": field.labelId,
    "aria-describedby": field.helpId,
    onchange: (event) => choose(event.target.value, event.target.checked),
  });
  /** @type {[string, string][]} */
  let offered = [];
  /**
   * @param {[value: string, name: string][]} options
   * @param {string[]} chosen
   */
  const show = (options, chosen) => {
    const focused = /** @type {HTMLInputElement | null} */ (element.querySelector(":focus"));
    if (!alike(options, offered)) {
      offered = options;
      const pill = (/** @type {string[]} */ [value, name]) =>
        h(
          "label",
          { class: "pill" },
          h("input", { type, name: field.id, value }),
          type !== "radio" && icon(icons.tick),
          name,
        );
      fill(element, ...options.map(pill));
    }
    const inputs = [...element.querySelectorAll("input")];
    for (const input of inputs) input.checked = chosen.includes(input.value);
    if (focused && !focused.isConnected) (inputs.find(({ value }) => value === focused.value) ?? inputs[0]).focus();
  };
  return { element, show };
}

/**
 * The key's choices, and then any other values that the recipe has.
 * @param {Field} field
 * @param {string[]} values
 * @returns {[string, string][]}
 */
function optionsWith({ key, scope }, values) {
  const all = [...new Set([...key.choices, ...values])];
  return all.map((value) => [value, key.choices.includes(value) ? choiceName(key.name, value, scope) : `“${value}”`]);
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function choiceControl(field) {
  const { element, show } = pills(field, "radio", (value) => field.set(value || undefined));
  const sync = () => {
    const usual = asText(usualFor(field));
    const known = field.key.choices.includes(usual);
    const value = asText(field.value()) || (known ? usual : "");
    const options = optionsWith(field, value ? [value] : []);
    show(known ? options : [["", placeholderFor(field) || "Automatic"], ...options], [value]);
  };
  return { element, sync };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function chipsControl(field) {
  const { choices } = field.key;
  const usual = () => itemsOf(usualFor(field)).filter((item) => choices.includes(asText(item)));
  const items = () => (field.value() === undefined ? usual() : itemsOf(field.value()));
  const { element, show } = pills(field, "checkbox", (value, chosen) => {
    const others = items().filter((item) => asText(item) !== value);
    const all = chosen ? [...others, value] : others;
    // An empty list is the way to turn down what is inherited.
    field.set(all.length || (usual().length && !field.key.default) ? all : undefined);
  });
  const note = h("p", { class: "as-written" });
  return {
    element: h("div", {}, element, note),
    sync() {
      const chosen = items().map(asText);
      show(optionsWith(field, chosen), chosen);
      note.hidden = chosen.length > 0 || !placeholderFor(field) || field.value() !== undefined;
      note.textContent = `${placeholderFor(field)}, unless you choose.`;
    },
  };
}
