// The fields of one section of the settings.
import { h } from "../shell/dom.js";
import { fieldsOf } from "./field.js";
import { moreFields } from "./more.js";

/** @import { Form } from "./field.js" */

/**
 * In a book with chapters, the puzzle keys are only their defaults, and so they step back. The list itself stays as it
 * is, and keeps the focus.
 * @param {Form} form
 * @param {string[]} names
 */
function aroundChapters(form, names) {
  const [before, after] = [h("div"), h("div")];
  /** @type {AbortController | undefined} */
  let shown;
  form.watch(() => {
    const chaptered = form.value(["chapters"]) !== undefined;
    if (shown && before.hidden === chaptered) return;
    shown?.abort();
    shown = new AbortController();
    const inner = { ...form, signal: AbortSignal.any([form.signal, shown.signal]) };
    before.hidden = chaptered;
    after.hidden = !chaptered;
    before.replaceChildren(chaptered ? "" : fieldsOf(inner, "book", [], names));
    after.replaceChildren(chaptered ? moreFields(inner, "book", [], names, "For every chapter") : "");
  }, form.signal);
  return [before, fieldsOf(form, "book", [], ["chapters"]), after];
}

/**
 * @param {Form} form
 * @param {string} use
 * @param {{ common: string[], more: string[] }} keys
 */
export function sectionFields(form, use, { common, more }) {
  const others = common.filter((name) => name !== "chapters");
  const first = others.length < common.length ? aroundChapters(form, others) : [fieldsOf(form, use, [], common)];
  return h("div", { class: "fields" }, ...first, more.length > 0 && moreFields(form, use, [], more));
}
