// The dialog that changes a recipe's title, the name of its files, or both.
import { openDialog } from "../shell/dialogs.js";
import { button, h, newId } from "../shell/dom.js";
import { post, sentenceOf } from "../shell/server.js";
import { fileNameFor, stemOf } from "./words.js";

/** @import { Work } from "./words.js" */

/**
 * @param {string} label
 * @param {string} value
 * @param {string} help
 */
function nameField(label, value, help) {
  const id = newId();
  const input = h("input", {
    class: "input",
    id,
    value,
    dir: "auto",
    autocomplete: "off",
    "aria-describedby": `${id}-help`,
  });
  const note = h("p", { class: "muted", id: `${id}-help` }, help);
  return { input, element: h("div", { class: "rename-field" }, h("label", { for: id }, label), input, note) };
}

/**
 * @param {Work} work
 * @param {(name: string) => unknown} then
 */
export function askForNames(work, then) {
  const given = work.values?.title ?? "";
  const title = nameField("Title", typeof given === "string" ? given : "", "This is what is printed.");
  const file = nameField("File name", stemOf(work.name), "Only you see this, here and on the files that you download.");
  // A column's title may follow the weekday.
  const hasTitle = work.values !== null && typeof given === "string";
  const problem = h("p", { class: "rename-problem", role: "alert" });

  let follows = true;
  title.input.autofocus = hasTitle;
  title.input.addEventListener("input", () => {
    if (follows) file.input.value = fileNameFor(title.input.value) || stemOf(work.name);
  });
  file.input.autofocus = !hasTitle;
  file.input.spellcheck = false;
  file.input.addEventListener("input", () => (follows = false));

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const words = title.input.value.trim();
    const edit = words ? { op: "set", path: ["title"], value: words } : { op: "remove", path: ["title"] };
    const name = stemOf(file.input.value.trim()) + work.name.slice(stemOf(work.name).length);
    try {
      await post("rename", { recipe: work.name }, { name, edits: hasTitle && words !== given ? [edit] : [] });
    } catch (error) {
      problem.textContent = sentenceOf(error);
      return file.input.focus();
    }
    dialog.close();
    then(name);
  }

  const actions = h(
    "div",
    { class: "actions" },
    button({}, () => dialog.close(), "Cancel"),
    h("button", { class: "button primary" }, "Rename"),
  );
  const form = h("form", { class: "rename", onsubmit }, hasTitle && title.element, file.element, problem, actions);
  const dialog = openDialog({ title: "Rename" }, form);
  (hasTitle ? title : file).input.select();
}
