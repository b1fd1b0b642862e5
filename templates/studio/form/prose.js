// Paragraphs, which are typed or come from a file.
import { button, fill, h } from "../shell/dom.js";
import { boxControl } from "./controls.js";
import { chooseFiles, fileChooser } from "./lists/files.js";
import { asText } from "./typing.js";

/** @import { Value } from "../types.js" */
/** @import { Control, Field } from "./field.js" */

/** @param {Value | undefined} value */
const namesFile = (value) => typeof value === "string" && /^[^\n:]{1,200}\.(md|markdown|txt|text)$/i.test(value);

/** About as many rows as the text fills, within bounds. @param {string} text */
function rowsFor(text) {
  const rows = text.split("\n").reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / 38)), 0);
  return Math.min(12, Math.max(3, rows));
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function proseControl(field) {
  const box = h("textarea", { dir: "auto" });
  box.addEventListener("input", () => (box.rows = rowsFor(box.value)));
  const typed = boxControl(field, box, {
    wait: 0,
    show: (value) => (Array.isArray(value) ? value.map(asText).join("\n\n") : asText(value).trimEnd()),
    read(text) {
      // A list of paragraphs stays one.
      const words = text.trim() || undefined;
      return Array.isArray(field.value()) ? words?.split(/\n\s*\n/) : words;
    },
  });
  const choose = async () => {
    const [name] = await chooseFiles("prose");
    if (name) field.set(name);
  };
  const tip = h("span", { class: "tip" }, "Blank line: new paragraph. *Italic*, **bold**.");
  const offer = button({ class: "reset", "aria-describedby": field.labelId }, choose, "Use a file…");
  const words = h("div", {}, box, !field.compact && h("div", { class: "prose-foot" }, tip, offer));
  const element = h("div", { class: "prose" }, words);
  /** @type {Control | undefined} */
  let file;
  const sync = () => {
    typed.sync();
    box.rows = rowsFor(box.value);
    const inFile = namesFile(field.value()) && box !== document.activeElement;
    if (inFile) (file ??= fileChooser(field, "prose")).sync();
    const shown = inFile && file ? file.element : words;
    if (shown.parentElement === element) return;
    const focused = element.matches(":focus-within");
    fill(element, shown);
    if (focused) /** @type {HTMLElement | null} */ (shown.querySelector("textarea, button"))?.focus();
  };
  return { element, sync };
}
