// A key that takes a bundled name or a file of the user's: a theme, a printer or a language.
import { button, h } from "../../shell/dom.js";
import { takeFiles } from "../lists/dropzone.js";
import { chooseFiles } from "../lists/files.js";
import { asText } from "../typing.js";
import { choiceGroup, remark, say } from "./choices.js";
import { writtenBox } from "./written.js";

/** @import { Control, Field } from "../field.js" */
/** @import { Choice } from "./choices.js" */

/**
 * @typedef {object} Named
 * @property {string} look
 * @property {Choice[]} choices
 * @property {() => string} usual
 * @property {(file: string) => Choice["picture"]} [picture]
 * @property {() => void} [chosen]
 * @property {HTMLElement} [offer] Stands beside the button for a file.
 */

/**
 * @param {Field} field
 * @param {Named} named
 * @returns {Control}
 */
export function namedOrOwn(field, { look, choices, usual, picture, chosen, offer }) {
  const { name } = field.key;
  const set = (/** @type {string} */ value) => {
    field.set(value);
    chosen?.();
  };
  const group = choiceGroup(field, look, set);
  const [note, written] = [remark(), writtenBox(field)];
  const pickFile = async () => {
    const [file] = await chooseFiles(name);
    if (file) set(file);
  };
  const ownFile = button({ class: "list-link" }, pickFile, `Use a ${name} file…`);
  /** The last one, which stays on offer after another choice. @type {Choice[]} */
  let own = [];

  const sync = () => {
    const value = asText(field.value()) || usual();
    if (/\/|\.ya?ml$/i.test(value)) {
      own = [{ value, name: "Your own", line: `From ${value}.`, picture: picture?.(value) }];
    }
    const all = [...choices, ...own];
    const choice = all.find((one) => one.value === value);
    group.show(all, [value]);
    written.sync(Boolean(choice));
    say(note, (look !== "rows" && choice?.line) || "");
  };
  const offers = h("div", { class: "offers" }, offer, ownFile);
  const element = h("div", { class: "picker" }, group.element, note, written.element, offers);
  element.append(takeFiles(element, { sort: name, take: ([file]) => set(file), signal: field.form.signal }).status);
  return { element, sync };
}

/** @param {Field} field */
export function languagePicker(field) {
  const { languages } = field.form.catalogue;
  const choices = field.key.choices.map((value) => ({
    value,
    name: languages.find(({ id }) => id === value)?.description ?? value,
  }));
  return namedOrOwn(field, { look: "chips", choices, usual: () => "en" });
}
