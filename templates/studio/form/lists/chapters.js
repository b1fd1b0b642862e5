// A book's chapters.
import { h } from "../../shell/dom.js";
import { fieldsOf } from "../field.js";
import { asText } from "../typing.js";
import { addButton, cardList } from "./cards.js";
import { groupFor } from "./files.js";
import { asMap, itemForm, listStore } from "./store.js";
import { summaryOf } from "./summary.js";

/** @import { Edit, Value, Values } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

/** They choose among the puzzles of `from` only where they stand beside it. */
const CHOOSERS = ["dates", "kind", "variant", "size", "level", "difficulty", "count"];

/**
 * @param {Field} field
 * @returns {Control}
 */
export function chaptersControl(field) {
  const { form } = field;
  const store = listStore(field);
  /** @param {string[]} names @returns {Values} */
  const atTop = (names) =>
    Object.fromEntries(names.flatMap((name) => (form.value([name]) ? [[name, form.value([name]) ?? null]] : [])));

  /** @param {Value} item */
  function noteOn(item) {
    const own = asMap(item);
    const hardness = own.level || own.difficulty ? [] : ["level", "difficulty"];
    const usual = own.from ? {} : { count: "24", ...atTop(["count", "kind", "variant", "size", ...hardness]) };
    const told = Object.keys(own).filter((name) => !["from", "teach", ...CHOOSERS].includes(name) || name === "dates");
    // With a set length, counts are only proportions.
    return summaryOf({ ...usual, ...own }, form.value(["pages"]) ? [...told, "count"] : told);
  }

  const cards = cardList(field, store, {
    face: (item, index) => ({
      title: asText(asMap(item).title) || `Chapter ${index + 1}`,
      note: noteOn(item),
      fixed: store.items().length === 1,
    }),
    body: (index, signal) => fieldsOf(itemForm(field, store, index, signal), "chapter", [...field.path, index]),
    opened: (index) => form.viewer?.show({ group: index }),
    copy(item) {
      const { title } = asMap(item);
      return title ? { ...asMap(item), title: `${asText(title)} (copy)` } : item;
    },
  });

  // The book's present puzzles become its first chapter.
  async function divide() {
    const first = atTop(["text", "from", ...(form.value(["from"]) ? CHOOSERS : [])]);
    /** @type {Edit[]} */
    const removals = Object.keys(first).map((name) => ({ op: "remove", path: [name] }));
    await cards.apply(async () => form.project?.edit([{ op: "set", path: field.path, value: [first] }, ...removals]));
    sync();
    cards.enter(0);
  }

  function add() {
    const kinds = store.items().map((item) => asMap(item).kind);
    return cards.add([form.value(["kind"]) ? {} : { kind: kinds.filter(Boolean).at(-1) ?? "sudoku" }], {
      opening: true,
    });
  }

  const [divider, adder] = [addButton("Divide into chapters", divide), addButton("Add a chapter", add)];
  function sync() {
    cards.sync();
    divider.hidden = store.items().length > 0;
    adder.hidden = !divider.hidden;
  }
  return {
    element: groupFor(field, cards.element, h("div", { class: "list-actions" }, divider, adder)),
    sync,
    reveal: cards.reveal,
  };
}
