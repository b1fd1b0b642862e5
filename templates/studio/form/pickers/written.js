// A value in words, for one that its picker has no way to draw.
import { h } from "../../shell/dom.js";
import { hesitation, saveAsTyped } from "../typing.js";
import { say } from "./choices.js";

/** @import { Field } from "../field.js" */

/** The choice in a menu that stands for the box. */
export const WRITTEN = "…";

/**
 * @param {Field} field
 * @param {string} label
 */
export function writtenBox(field, label = "As it was written") {
  const input = h("input", { class: "input", autocomplete: "off", spellcheck: "false" });
  const title = h("span");
  const element = h("label", { class: "written", hidden: true }, title, input);
  const showText = saveAsTyped(input, { ...field, signal: field.form.signal, wait: hesitation });
  let asked = false;
  input.addEventListener("blur", () => (asked = false));
  return {
    element,
    input,
    open() {
      asked = true;
      element.hidden = false;
      input.focus();
      input.select();
    },
    /**
     * It stays while it is being typed in. The result is whether it shows.
     * @param {boolean} drawn The picker shows the value in full.
     */
    sync(drawn, words = label) {
      say(title, words);
      showText();
      element.hidden = (drawn || !field.value()) && !asked && document.activeElement !== input;
      return !element.hidden;
    },
  };
}
