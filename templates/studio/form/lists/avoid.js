// The other books whose puzzles must not come again.
import { h } from "../../shell/dom.js";
import { asText } from "../typing.js";
import { addButton, cardList } from "./cards.js";
import { takeFiles } from "./dropzone.js";
import { chooseFiles, groupFor, ownLock } from "./files.js";
import { listStore } from "./store.js";
import { filesOf } from "./uploads.js";

/** @import { Control, Field } from "../field.js" */

/**
 * @param {Field} field
 * @returns {Control}
 */
export function avoidControl(field) {
  const store = { ...listStore(field), move: undefined };
  /** By lock, for each that has been looked up. @type {Map<string, string>} */
  const titles = new Map();
  const locks = () => store.items().map(asText);
  const cards = cardList(field, store, {
    face(item) {
      const [lock, title] = [asText(item), titles.get(asText(item))];
      return title ? { title, note: lock } : { title: lock };
    },
  });

  async function sync() {
    cards.sync();
    const unknown = locks().filter((lock) => !titles.has(lock));
    if (!unknown.length) return;
    for (const lock of unknown) titles.set(lock, "");
    for (const { name, title } of await filesOf("lock").catch(() => [])) titles.set(name, title);
    cards.sync();
  }

  const except = () => [...locks(), ...ownLock(field)];
  const take = (/** @type {string[]} */ names) => cards.add(names.filter((name) => !except().includes(name)));
  const add = async () => take(await chooseFiles("lock", { several: true, except: except() }));
  const element = groupFor(field, cards.element, h("div", { class: "list-actions" }, addButton("Choose books…", add)));
  element.append(takeFiles(element, { sort: "lock", several: true, take, signal: field.form.signal }).status);
  return { element, sync };
}
