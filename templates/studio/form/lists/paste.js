// Names that are pasted. The roster's own reader reads them, and the user sees the result before it is used.
import { openDialog } from "../../shell/dialogs.js";
import { button, counted, fill, h, newId } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { Refusal, post } from "../../shell/server.js";
import { asText } from "../typing.js";
import { signed } from "./dropzone.js";
import { asMap } from "./store.js";
import { summaryOf } from "./summary.js";
import { reasonOf } from "./uploads.js";

/** @import { Mistake, Value } from "../../types.js" */
/** @typedef {{ pupils: Value[], notes: Mistake[] }} Roster */

/**
 * One name to a line. Commas and semicolons part names only in a single line, since "Lee, Sam" is one name in a list.
 * @param {string} text
 */
function inLines(text) {
  const line = text.trim();
  if (/[\n\r]/.test(line)) return text;
  return line.split(line.includes("\t") ? "\t" : /[;；]/.test(line) ? /[;；]/ : /[,，、،]/).join("\n");
}

/**
 * Only the user can say whether commas in several lines stand between names or within them.
 * @param {string} text
 */
const mayRunOn = (text) => /\n/.test(text.trim()) && text.includes(",") && !text.includes("\t");

/**
 * @param {string} text What has been pasted so far.
 * @param {number} present How many pupils are listed already.
 * @returns {Promise<{ pupils: Value[], replacing: boolean } | null>}
 */
export function askForNames(text, present) {
  const headingId = newId();
  /** @type {Value[]} */
  let pupils = [];
  let timer = 0;
  let asking = new AbortController();
  const box = h("textarea", { class: "input", dir: "auto", spellcheck: "false", autofocus: true }, text);
  const commas = h("input", { type: "checkbox" });
  const commaChoice = h("label", { class: "list-actions" }, commas, "Every comma starts another name");
  const heading = h("span", { id: headingId, role: "status" });
  const reading = h("div", { class: "paste-reading", role: "group", tabindex: 0, "aria-labelledby": headingId });
  const add = button({ class: "button primary" }, () => dialog.close("add"), "Add these pupils");
  const replace = button({ hidden: !present }, () => dialog.close("replace"), `Replace the ${present} listed`);

  /** @type {(sort: string, sign: string, sentences: string[]) => HTMLElement | false} */
  const remarks = (sort, sign, sentences) =>
    sentences.length > 0 && h("div", { class: sort }, ...sentences.map((words) => signed(sign, words)));

  /** @param {Roster} roster @param {string[]} refusals */
  function show(roster, refusals = []) {
    pupils = roster.pupils;
    add.disabled = replace.disabled = !pupils.length;
    heading.textContent = pupils.length ? counted(pupils.length, "pupil") : "No pupils yet";
    const rows = pupils.map((pupil) => {
      const own = asMap(pupil, "name");
      const note = summaryOf(own, ["name"]);
      return h("li", {}, h("bdi", {}, asText(own.name)), note && h("span", { class: "list-note" }, ` ${note}`));
    });
    const doubts = roster.notes.map((note) => reasonOf(new Refusal(422, [note])));
    fill(
      reading,
      remarks("refusals", icons.error, refusals),
      refusals.length > 0 &&
        box.value.includes("\t") &&
        button({ class: "button small" }, join, "Join each row into one name"),
      remarks("doubts", icons.warning, doubts),
      rows.length > 0 && h("ol", {}, ...rows),
    );
  }

  // First names and surnames are often copied without their headings.
  function join() {
    box.value = box.value.replace(/ *\t[\t ]*/g, " ");
    box.focus();
    changed();
  }

  async function read() {
    const { signal } = asking;
    const none = { pupils: [], notes: [] };
    const lines = !commaChoice.hidden && commas.checked ? box.value.replace(/,\s*/g, "\n") : inLines(box.value);
    try {
      show(lines.trim() ? await post("roster", {}, new Blob([lines]), signal) : none);
    } catch (error) {
      if (!signal.aborted) show(none, [reasonOf(error)]);
    }
  }

  function changed() {
    asking.abort();
    asking = new AbortController();
    add.disabled = replace.disabled = true;
    commaChoice.hidden = !mayRunOn(box.value);
    clearTimeout(timer);
    timer = setTimeout(read, 150);
  }

  box.addEventListener("input", changed);
  commas.addEventListener("change", changed);
  show({ pupils: [], notes: [] });
  changed();
  const dialog = openDialog(
    { title: "Paste a list of names", class: "paste-dialog" },
    h("p", { class: "muted" }, "One name on each line, names with commas between, or cells from a spreadsheet."),
    h(
      "div",
      { class: "paste-columns" },
      h("label", { class: "list-label" }, h("span", {}, "Names"), box),
      h("div", { class: "list-label" }, heading, reading),
    ),
    h("div", { class: "actions" }, commaChoice, h("span", { class: "spacer" }), replace, add),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue ? { pupils, replacing: dialog.returnValue === "replace" } : null),
    ),
  );
}
