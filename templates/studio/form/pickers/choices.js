// Groups of radio buttons, and menus, whose choices follow the recipe.
import { fill, h, newId } from "../../shell/dom.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Field } from "../field.js" */

/**
 * @typedef {object} Choice
 * @property {string} value
 * @property {string} name
 * @property {string} [line] What it means.
 * @property {() => Child} [picture] Called once.
 * @property {string} [group] In a menu.
 * @property {boolean} [disabled]
 */

/**
 * Native radio buttons, or check boxes, each in a label that the style sheet draws as `look` says.
 * @param {Field} field
 * @param {string} look
 * @param {(value: string, checked: boolean) => unknown} onChoice
 */
export function choiceGroup(field, look, onChoice) {
  const element = h("div", {
    class: `options ${look}`,
    "aria-labelledby": field.labelId,
    "aria-describedby": field.helpId,
    onchange: ({ target }) => onChoice(target.value, target.checked),
  });
  const name = newId();
  /** @type {Map<string, { label: HTMLElement, input: HTMLInputElement, title: Element, line: Element }>} */
  const made = new Map();

  /** @param {Choice} choice */
  const partsOf = ({ value, picture }) => {
    let parts = made.get(value);
    if (parts) return parts;
    const [title, line] = [h("span", { class: "name", id: newId() }), h("span", { class: "line", id: newId() })];
    const input = h("input", { name, value, "aria-labelledby": title.id, "aria-describedby": line.id });
    parts = { label: h("label", { class: "option" }, input, picture?.(), title, line), input, title, line };
    made.set(value, parts);
    return parts;
  };

  /**
   * @param {Choice[]} choices
   * @param {string[]} chosen
   */
  const show = (choices, chosen, several = false) => {
    element.setAttribute("role", several ? "group" : "radiogroup");
    const labels = choices.map((choice) => {
      const { label, input, title, line } = partsOf(choice);
      say(title, choice.name);
      say(line, choice.line ?? "");
      input.type = several ? "checkbox" : "radio";
      input.checked = chosen.includes(choice.value);
      input.disabled = Boolean(choice.disabled) && !input.checked;
      label.dataset.turn = several && input.checked ? `${chosen.indexOf(choice.value) + 1}` : "";
      return label;
    });
    arrange(element, labels);
  };
  return { element, show };
}

/**
 * A `select`.
 * @param {import("../../shell/dom.js").Attributes} attributes
 * @param {(value: string) => unknown} onChoice
 */
export function menu(attributes, onChoice) {
  /** @type {HTMLSelectElement} */
  const element = h("select", { class: "input", ...attributes, onchange: () => onChoice(element.value) });
  let drawn = "";
  /**
   * @param {Choice[]} choices
   * @param {string} chosen
   */
  const show = (choices, chosen) => {
    // Redrawing would close a menu that is open.
    if (drawn !== (drawn = JSON.stringify(choices))) {
      /** @type {HTMLElement} */
      let parent = fill(element);
      for (const { value, name, group, disabled } of choices) {
        if (!group) parent = element;
        else if (parent.getAttribute("label") !== group) element.append((parent = h("optgroup", { label: group })));
        parent.append(h("option", { value, disabled }, name));
      }
    }
    if (element.value !== chosen || element.selectedIndex < 0) element.value = chosen;
  };
  return { element, show };
}

/**
 * A check box for how a picker behaves, which is no value of its own.
 * @param {string} words
 * @param {(checked: boolean) => unknown} onChange
 */
export function modeSwitch(words, onChange) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "checkbox", onchange: () => onChange(input.checked) });
  return { element: h("label", { class: "mode" }, input, words), input };
}

/** A line under a picker, which takes no room when it is empty. */
export const remark = () => h("p", { class: "remark" });

/**
 * @param {Element} element
 * @param {string} words
 */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * Makes these an element's children, and keeps the focus.
 * @param {Element} element
 * @param {Element[]} children
 */
export function arrange(element, children) {
  const same = children.length === element.children.length && children.every((one, at) => one === element.children[at]);
  if (same) return;
  const focused = document.activeElement;
  element.replaceChildren(...children);
  if (focused instanceof HTMLElement && element.contains(focused)) focused.focus({ preventScroll: true });
}
