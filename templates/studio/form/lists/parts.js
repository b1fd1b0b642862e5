// A book's parts in order, or those before or after a chapter.
import { openDialog } from "../../shell/dialogs.js";
import { button, h } from "../../shell/dom.js";
import { asText } from "../typing.js";
import { addButton, cardList } from "./cards.js";
import { takeFiles } from "./dropzone.js";
import { chooseFiles, groupFor, nameAndNote } from "./files.js";
import { asMap, commaItemsOf, itemsOf, listStore } from "./store.js";

/** @import { Edit, Value } from "../../types.js" */
/** @import { Control, Field, Form } from "../field.js" */

/** In the order in which they usually come. @type {Map<string, [name: string, about: string]>} */
const PARTS = new Map([
  ["belongs-to", ["Bookplate", "A page for the owner’s name"]],
  ["title", ["Title page", "The title, subtitle and author"]],
  ["copyright", ["Copyright page", "The notice, publisher and ISBN"]],
  ["dedication", ["Dedication", "Your dedication, once it is written"]],
  ["contents", ["Contents", "The chapters, with their pages"]],
  ["introduction", ["Introduction", "Your introduction, once it is written"]],
  ["guide", ["Guide", "How to solve: the rules and techniques"]],
  ["puzzles", ["Puzzles", "Every chapter"]],
  ["certificate", ["Certificate", "An award to fill in"]],
  ["hints", ["Hints", "For puzzles whose hints are turned on"]],
  ["solutions", ["Answers", "Under the heading “Solutions”"]],
  ["closing", ["Closing page", "Your last words, once they are written"]],
  ["notes", ["Notes", "A ruled page"]],
  ["blank", ["Blank page", "Nothing at all"]],
]);
const REPEATABLE = ["notes", "blank", "certificate"];

/** @param {Value} item */
const idOf = (item) => asText(item).toLowerCase().replaceAll(" ", "-");

/**
 * After the last of the parts that usually come before it.
 * @param {Value[]} items
 * @param {string} id
 */
function placeFor(items, id) {
  if (["notes", "blank"].includes(id) || !PARTS.has(id)) return items.length;
  const earlier = [...PARTS.keys()].slice(0, [...PARTS.keys()].indexOf(id));
  return items.map((item) => earlier.includes(idOf(item))).lastIndexOf(true) + 1;
}

/**
 * @param {Value | undefined} parts The book's.
 * @param {string} id
 * @returns {Edit}
 */
export function partAdded(parts, id) {
  const items = commaItemsOf(parts);
  const at = placeFor(items, id);
  if (Array.isArray(parts)) return { op: "insert", path: ["parts", at], value: id };
  return { op: "set", path: ["parts"], value: [...items.slice(0, at), id, ...items.slice(at)] };
}

/**
 * What a book prints when it lists no parts. One with nothing to print would draw a warning if it were listed.
 * @param {Form} form
 */
function usualParts(form) {
  const chapters = itemsOf(form.value(["chapters"])).map((chapter) => asMap(chapter));
  /** Whether some chapter leaves this to the book. @type {(part: string, wants: (hints: Value) => boolean) => boolean} */
  const leftToBook = (part, wants) =>
    (chapters.length ? chapters : [{}]).some(
      ({ before, after, hints = form.value(["hints"]) ?? null }) =>
        wants(hints) && ![...commaItemsOf(before), ...commaItemsOf(after)].map(idOf).includes(part),
    );
  const written = (/** @type {string} */ part) => Boolean(form.value([part])) && part;
  return [
    "title",
    "copyright",
    written("dedication"),
    "contents",
    written("introduction"),
    "guide",
    "puzzles",
    leftToBook("hints", (hints) => hints === "yes") && "hints",
    (form.value(["solutions"]) ?? "back") === "back" && leftToBook("solutions", () => true) && "solutions",
    written("closing"),
  ].flatMap((part) => part || []);
}

/**
 * The part that is chosen, "file", or "".
 * @param {string[]} offered
 * @returns {Promise<string>}
 */
function askForPart(offered) {
  /** @type {(id: string, name: string, about?: string) => HTMLElement} */
  const offer = (id, name, about) => button({ class: "file-offer" }, () => dialog.close(id), nameAndNote(name, about));
  const dialog = openDialog(
    { title: "Add a part", class: "file-dialog" },
    h(
      "div",
      { class: "file-shelf part-shelf" },
      offer("file", "Your own pages…", "A PDF, a picture or a text file"),
      ...offered.map((id) => offer(id, ...(PARTS.get(id) ?? [id, ""]))),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function partsControl(field) {
  const { form, key } = field;
  const whole = key.name === "parts";
  const store = listStore(field, (value) => (whole && !value ? usualParts(form) : commaItemsOf(value)));
  const cards = cardList(field, store, {
    face(item) {
      const [name] = PARTS.get(idOf(item)) ?? [];
      return name ? { title: name, fixed: idOf(item) === "puzzles" } : { title: asText(item), file: asText(item) };
    },
  });

  async function add() {
    const beside = whole ? [] : ["before", "after"].map((name) => form.value([...field.path.slice(0, -1), name]));
    const used = [...store.items(), ...beside.flatMap(commaItemsOf)].map(idOf);
    const id = await askForPart(key.choices.filter((part) => REPEATABLE.includes(part) || !used.includes(part)));
    if (id === "file") await cards.add(await chooseFiles("page", { several: true }));
    else if (id) await cards.add([id], { at: whole ? placeFor(store.items(), id) : store.items().length });
  }

  const element = groupFor(field, cards.element, h("div", { class: "list-actions" }, addButton("Add a part…", add)));
  const take = (/** @type {string[]} */ names) => cards.add(names);
  element.append(takeFiles(element, { sort: "page", several: true, take, signal: form.signal }).status);
  return { element, sync: cards.sync };
}
