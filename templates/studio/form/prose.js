// Paragraphs, which are typed or come from a file.
import { button, fill, h } from "../shell/dom.js";
import { boxControl } from "./controls.js";
import { chooseFiles, fileChooser } from "./lists/files.js";
import { asText, linesOf } from "./typing.js";

/** @import { Value } from "../types.js" */
/** @import { Control, Field } from "./field.js" */

/** @param {Value | undefined} value */
const namesFile = (value) => typeof value === "string" && /^[^\n:]{1,200}\.(md|markdown|txt|text)$/i.test(value);

/** @param {Value | undefined} value */
const paragraphsOf = (value) =>
  [value].flat().flatMap((part) =>
    asText(part)
      .split(/\n\s*\n/)
      .flatMap((lines) => linesOf(lines).join(" ") || []),
  );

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
    // In the box, as in a word processor, each line is a paragraph. In a recipe, a blank line ends one.
    show: (value) => paragraphsOf(value).join("\n\n"),
    read(text) {
      const paragraphs = linesOf(text);
      if (!paragraphs.length) return undefined;
      return Array.isArray(field.value()) ? paragraphs : paragraphs.join("\n\n");
    },
  });
  const choose = async () => {
    const [name] = await chooseFiles("prose");
    if (name) field.set(name);
  };
  const tip = h("span", { class: "tip" }, "Stars make *italic* and **bold**.");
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
