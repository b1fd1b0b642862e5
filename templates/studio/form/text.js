// The recipe's own text, with line numbers and its mistakes.
import { button, fill, h, icon, newId } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { alike, mayOverwrite } from "../shell/project.js";
import { sentenceOf } from "../shell/server.js";
import { besideButtons, remedyButtons } from "./mistakes.js";
import { hesitation, saveAsTyped } from "./typing.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Mistake } from "../types.js" */

/**
 * Starts a new line under the first word of this one.
 * @param {HTMLTextAreaElement} box
 */
function keepIndent(box) {
  box.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    const before = box.value.slice(0, box.selectionStart);
    const indent = /^ *(- +(?=[\w-]+:))?/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0];
    if (!indent) return;
    event.preventDefault();
    box.setRangeText(`\n${" ".repeat(indent.length)}`, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
  });
}

/**
 * `goTo` puts the caret at a mistake.
 * @param {Project} project
 */
export function recipeText(project) {
  const list = h("ul", { class: "line-mistakes", id: newId() });
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off" };
  const box = h("textarea", { "aria-label": "The recipe's text", "aria-describedby": list.id, ...plain });
  // An unseen copy of the lines wraps as they do, so it can carry their numbers and give the box its height.
  const lines = h("div", { class: "lines", "aria-hidden": true });
  const isHere = (/** @type {Mistake} */ { file, line }) => line > 0 && file === project.name;
  const copy = () => {
    const texts = box.value.split("\n");
    while (lines.childElementCount > texts.length) lines.lastChild?.remove();
    while (lines.childElementCount < texts.length) lines.append(h("div"));
    const faults = project.state.mistakes.filter(isHere);
    for (const [index, line] of [...lines.children].entries()) {
      if (line.textContent !== texts[index]) line.textContent = texts[index];
      const own = faults.filter((mistake) => mistake.line === index + 1);
      line.className = own.some(({ warning }) => !warning) ? "bad" : own.length ? "warn" : "";
    }
  };
  box.addEventListener("input", copy);
  keepIndent(box);

  /** The text on which the typing began. */
  let base = project.state.text;
  const save = async (/** @type {string} */ text, /** @type {string} */ run) => {
    if (!project.saving && base !== project.state.text && !(await mayOverwrite(project.name))) return false;
    const met = await project.setText(text, run);
    base = project.state.text;
    return met;
  };
  const sync = saveAsTyped(box, {
    value: () => project.state.text,
    set: (text, run) => save(String(text), run).finally(() => requestAnimationFrame(copy)),
    read: (text) => text,
    show: () => (base = project.state.text),
    signal: project.signal,
    wait: hesitation,
  });

  const goTo = (/** @type {Mistake} */ mistake) => {
    box.focus({ preventScroll: true });
    if (!isHere(mistake)) return;
    const texts = box.value.split("\n");
    // Columns count characters, and a box counts UTF-16 units.
    const units = (/** @type {number} */ count) => [...(texts[mistake.line - 1] ?? "")].slice(0, count).join("").length;
    const start = texts.slice(0, mistake.line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const column = Math.max(0, mistake.column - 1);
    box.setSelectionRange(start + units(column), start + units(column + mistake.length));
    lines.children[mistake.line - 1]?.scrollIntoView({ block: "center" });
  };
  const item = (/** @type {Mistake} */ mistake) => {
    const where = isHere(mistake)
      ? `Line ${mistake.line}`
      : mistake.line
        ? `${mistake.file}, line ${mistake.line}`
        : "";
    const words = [mistake.message, besideButtons(mistake.hint)]
      .flatMap((part) => (part ? sentenceOf(part) : []))
      .join(" ");
    const place = isHere(mistake) ? button({ class: "line-link" }, () => goTo(mistake), where) : h("b", {}, where);
    return h(
      "li",
      { class: mistake.warning ? "mistake warning" : "mistake" },
      icon(mistake.warning ? icons.warning : icons.error),
      h("div", {}, h("p", {}, place, " ", words), remedyButtons(mistake, project)),
    );
  };

  /** @type {Mistake[]} */
  let listed = [];
  project.watch(() => {
    if (project.saving) return;
    sync();
    copy();
    if (alike(listed, project.state.mistakes)) return;
    listed = project.state.mistakes;
    if (list.matches(":focus-within")) box.focus({ preventScroll: true });
    fill(list, ...listed.map(item));
  });
  const sheet = h("div", { class: "sheet-of-text" }, h("div", {}, lines, box));
  const lead = h("p", { class: "help" }, `All your settings, as saved in ${project.name}.`);
  return { element: h("div", { class: "recipe-text" }, h("h2", {}, "Recipe"), lead, sheet, list), goTo };
}
