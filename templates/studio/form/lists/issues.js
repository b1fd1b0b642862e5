// The puzzles of a column's issue, and the dates that differ from the rest.
import { dayName } from "../../see/naming.js";
import { openDialog } from "../../shell/dialogs.js";
import { button, h } from "../../shell/dom.js";
import { fieldsOf } from "../field.js";
import { isMap } from "../form.js";
import { datesIn, rangeWords } from "../pickers/dates.js";
import { asText } from "../typing.js";
import { addButton, cardList } from "./cards.js";
import { groupFor } from "./files.js";
import { asMap, itemForm, listStore } from "./store.js";
import { kindsIn, summaryOf } from "./summary.js";

/** @import { Value } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */
/** @import { Store } from "./store.js" */

const MOST_IN_ISSUE = 12;

/**
 * @param {Field} field
 * @returns {Control}
 */
export function puzzlesControl(field) {
  const store = listStore(field);
  const hasRoom = () => store.items().length < MOST_IN_ISSUE;
  const cards = cardList(field, store, {
    face(item, index) {
      const own = asMap(item, "kind");
      return {
        title: kindsIn(own.kind ?? field.nearby("kind")) || `Puzzle ${index + 1}`,
        note: summaryOf(own, ["kind"]),
      };
    },
    body: (index, signal) => fieldsOf(itemForm(field, store, index, signal, "kind"), "issue", [...field.path, index]),
    copy: (item) => (hasRoom() ? item : undefined),
  });
  async function add() {
    const kind = asMap(store.items().at(-1), "kind").kind ?? "sudoku";
    /** @type {Value} */
    const fresh = field.nearby("kind") ? {} : { kind };
    // The issue has one puzzle already, which the list must now hold too.
    const first = !store.items().length;
    await cards.add(first ? [fresh, fresh] : [fresh], { opening: !first });
    if (first) cards.enter(1);
  }
  const adder = addButton("Add another puzzle", add);
  const sync = () => {
    cards.sync();
    adder.disabled = !hasRoom();
  };
  return {
    element: groupFor(field, cards.element, h("div", { class: "list-actions" }, adder)),
    sync,
    reveal: cards.reveal,
  };
}

/** @param {string} dates */
function datesInWords(dates) {
  const ends = datesIn(dates);
  return !ends ? dates : ends[1] ? rangeWords(ends, { dateStyle: "long" }) : dayName(ends[0]);
}

/**
 * A date or a range as a key of `special`, or "".
 * @param {string} action
 * @param {string} start The dates to show at first.
 * @param {string[]} taken
 * @returns {Promise<string>}
 */
function askForDates(action, start, taken) {
  const [first, last] = [0, 1].map((end) =>
    h("input", {
      class: "input",
      type: "date",
      max: "9999-12-31",
      value: datesIn(start)?.[end],
      required: !end,
      autofocus: !end,
    }),
  );
  const dates = () => (last.value && last.value !== first.value ? `${first.value} to ${last.value}` : first.value);
  const oninput = () => {
    last.min = first.value;
    first.setCustomValidity(taken.includes(dates()) ? "This is a special day already." : "");
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    dialog.close(dates());
  };
  oninput();
  const dialog = openDialog(
    { title: "A special day" },
    h(
      "form",
      { class: "dates-form", oninput, onsubmit },
      h("label", { class: "list-label" }, h("span", {}, "Date"), first),
      h("label", { class: "list-label" }, h("span", {}, "Until, if it lasts longer"), last),
      h("div", { class: "actions" }, h("button", { class: "button primary" }, action)),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/**
 * Its items are pairs of dates and their keys.
 * @param {Field} field
 * @returns {Store & { dates: () => string[] }}
 */
function specialStore({ form, path, value, set }) {
  const map = () => asMap(value());
  const dates = () => Object.keys(map());
  return {
    dates,
    items: () => Object.entries(map()),
    step: (index) => dates()[index],
    async insert(_, [item]) {
      const [when, keys] = /** @type {[string, Value]} */ (item);
      return isMap(value()) ? form.set([...path, when], keys) : set({ [when]: keys });
    },
    remove: async (index) => (dates().length > 1 ? form.set([...path, dates()[index]], undefined) : set(undefined)),
  };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function specialControl(field) {
  const { form, path } = field;
  const store = specialStore(field);
  const issues = () => form.project?.survey?.groups ?? [];

  /** @param {string} before */
  async function redate(before) {
    const others = store.dates().filter((dates) => dates !== before);
    const after = await askForDates("Change the date", before, others);
    if (!after || after === before) return;
    await cards.apply(async () => form.project?.edit([{ op: "rename", path: [...path, before], to: after }]));
    cards.enter(store.dates().indexOf(after));
  }

  const cards = cardList(field, store, {
    face(item) {
      const [dates, keys] = /** @type {[string, Value]} */ (item);
      const note = [asText(asMap(keys).title), summaryOf(asMap(keys), ["title"])].filter(Boolean).join(" · ");
      return { title: datesInWords(dates), note: note || "As any other day" };
    },
    body(index, signal) {
      const dates = store.dates()[index];
      const changer = button({ class: "list-link" }, () => redate(dates), "Change the date…");
      const fields = fieldsOf(itemForm(field, store, index, signal), "special", [...path, dates]);
      return h("div", { class: "list-stack" }, changer, fields);
    },
    opened(index) {
      // A day that is only now getting an issue will come just before the next.
      const [first] = datesIn(store.dates()[index]) ?? [];
      const group = issues().findIndex((date) => date >= first);
      if (group >= 0 && first >= issues()[0]) form.viewer?.show({ group });
    },
  });

  async function add() {
    const free = issues().find((date) => !store.dates().includes(date)) ?? "";
    const dates = await askForDates("Add this day", free, store.dates());
    if (dates) await cards.add([[dates, {}]], { opening: true });
  }
  const actions = h("div", { class: "list-actions" }, addButton("Add a special day…", add));
  return { element: groupFor(field, cards.element, actions), sync: cards.sync, reveal: cards.reveal };
}
