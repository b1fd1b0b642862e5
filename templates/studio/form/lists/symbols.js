// What a Sudoku is printed with.
import { counted, h, icon } from "../../shell/dom.js";
import { isMap } from "../form.js";
import { asAbove } from "../pickers/values.js";
import { asText, hesitation, saveAsTyped } from "../typing.js";
import { addButton, cardList } from "./cards.js";
import { takeFiles } from "./dropzone.js";
import { chooseFiles } from "./files.js";
import { commaItemsOf, listStore } from "./store.js";
import { stemOf } from "./uploads.js";
import { waysControl } from "./ways.js";

/** @import { Value } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

/** As the recipe's reader tells them apart. @param {Value | undefined} value */
function wayOf(value) {
  const word = asText(value).toLowerCase();
  if (Array.isArray(value) || /[.,]/.test(word)) return "Pictures";
  if (["", "digits", "numbers", "none", "no"].includes(word) || isMap(value)) return "Digits";
  return word === "letters" ? "Letters" : word === "shapes" ? "Shapes" : "Word";
}

/** Those at the top of the recipe, which serve even puzzles from a file. @param {Field} field */
const symbolsAbove = ({ path, form }) => (path[0] === "symbols" ? undefined : form.value(["symbols"]));

/** @param {Field} field @returns {Control} */
function wordControl(field) {
  const box = h("input", {
    class: "input",
    id: field.id,
    dir: "auto",
    spellcheck: "false",
    placeholder: "Such as PLANET",
  });
  const note = "One row of the answer spells it. It needs as many letters as the grid is wide, all different.";
  return {
    element: h("div", { class: "list-stack" }, box, h("p", { class: "list-note" }, note)),
    sync: saveAsTyped(box, { ...field, signal: field.form.signal, wait: hesitation }),
  };
}

/** An item is a file, or a map of one name to its file. @param {Value | undefined} item */
function pictureIn(item) {
  const [name = "", file = item] = isMap(item) ? (Object.entries(item)[0] ?? []) : [];
  return { name, file: asText(file), usual: stemOf(asText(file)).replaceAll("_", " ") };
}

/** @param {Field} field @returns {Control} */
function picturesControl(field) {
  const { form, path } = field;
  const store = listStore(field, commaItemsOf);
  const cards = cardList(field, store, {
    face(item, index) {
      const { name, file, usual } = pictureIn(item);
      return { title: name || usual, note: `In place of ${index + 1}`, file };
    },
    body(index, signal) {
      const { file, usual } = pictureIn(store.items()[index]);
      const box = h("input", { class: "input", dir: "auto", placeholder: usual });
      /** @type {Field["set"]} */
      const set = (name, run) => {
        const item = name ? { [asText(name)]: file } : file;
        if (Array.isArray(field.value())) return form.set([...path, index], item, run);
        return field.set(store.items().map((other, at) => (at === index ? item : other)));
      };
      const value = () => pictureIn(store.items()[index]).name || undefined;
      form.watch(saveAsTyped(box, { value, set, signal, wait: hesitation }), signal);
      return h("label", { class: "list-label" }, h("span", {}, "What hints call it"), box);
    },
  });
  const files = () => store.items().map((item) => pictureIn(item).file);
  const add = async () =>
    cards.add(
      (await chooseFiles("picture", { several: true, except: files() })).filter((name) => !files().includes(name)),
    );
  const note = h("p", { class: "list-note" });
  const actions = h("div", { class: "list-actions" }, addButton("Add pictures…", add));
  const element = h("div", { class: "list-stack" }, cards.element, note, actions);
  const sync = () => {
    cards.sync();
    const count = store.items().length;
    const above = wayOf(symbolsAbove(field)) === "Pictures" ? asAbove(field) : "Drop your pictures here";
    note.textContent = `${count ? counted(count, "picture") : above}. A grid needs one for each of its digits.`;
  };
  return { element, sync, reveal: cards.reveal };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function symbolsControl(field) {
  /** @type {(name: string, sign: Node | string) => import("./ways.js").Way} */
  const plain = (name, sign) => ({
    name,
    sign,
    choose: () => field.set(name === "Digits" && !symbolsAbove(field) ? undefined : name.toLowerCase()),
  });
  const ways = [
    plain("Digits", "123"),
    plain("Letters", "ABC"),
    plain("Shapes", icon("M8 3l5 9H3zM16.5 12a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z")),
    { name: "Word", sign: "“…”", control: wordControl },
    { name: "Pictures", sign: icon("M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01"), control: picturesControl },
  ];
  const control = waysControl(field, ways, (value) => wayOf(value ?? symbolsAbove(field)));
  /** @param {string[]} names */
  const take = (names) => {
    const present = wayOf(field.value()) === "Pictures" ? commaItemsOf(field.value()) : [];
    field.set([...present, ...names.filter((name) => !present.some((item) => pictureIn(item).file === name))]);
  };
  const dropping = { sort: "picture", several: true, take, signal: field.form.signal };
  control.element.append(takeFiles(control.element, dropping).status);
  return control;
}
