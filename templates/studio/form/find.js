// Finding a setting by typing a word of its name or its help.
import { button, counted, fill, h, icon } from "../shell/dom.js";
import { keysOf } from "./field.js";
import { sectionOf, sections } from "./sections.js";
import { choiceName, helpOf, labelOf, otherWords } from "./words.js";

/** @import { Key, Path } from "../types.js" */
/** @import { Form } from "./field.js" */
/** @import { Plan } from "./sections.js" */

const lens = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.3 15.3L20 20";

/** The scope of what a key of each type holds, and the steps to its first such map. @type {Record<string, Path>} */
const inside = { cover: ["cover"], margins: ["margins"], chapters: ["chapter", 0], pupils: ["pupil", 0] };

/**
 * The keys at the top of the recipe, and those that stand only within them.
 * @param {Form} form
 * @param {string} use
 * @returns {{ key: Key, scope: string, path: Path }[]}
 */
function settingsOf(form, use) {
  return keysOf(form, use).flatMap((key) => {
    const [scope = "", ...steps] = inside[key.type] ?? [];
    const within = keysOf(form, String(scope)).filter(({ scopes }) => !scopes.includes(use));
    return [
      { key, scope: use, path: [key.name] },
      ...within.map((inner) => ({ key: inner, scope: String(scope), path: [key.name, ...steps, inner.name] })),
    ];
  });
}

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Those that have every word of the query, with the matches of the name first.
 * @param {Form} form
 * @param {string} use
 * @param {string} query
 */
function matches(form, use, query) {
  const scored = settingsOf(form, use).map(({ key, scope, path }) => {
    const [label, help] = [labelOf(key.name, scope), helpOf({ form, key, scope })];
    const choices = key.choices.map((choice) => `${choice} ${choiceName(key.name, choice)}`).join(" ");
    const tiers = [label, `${key.name} ${otherWords[key.name] ?? ""}`, `${choices} ${path[0]}`, help].map(wordsOf);
    const ranks = wordsOf(query).map((start) =>
      tiers.findIndex((words) => words.some((word) => word.startsWith(start))),
    );
    const score = ranks.reduce((sum, rank) => sum + (rank < 0 ? Infinity : rank), label.length / 100);
    return { label, help, path, score };
  });
  return scored.filter(({ score }) => score < Infinity).sort((one, other) => one.score - other.score);
}

/**
 * The results are hidden while the box is empty.
 * @param {Form} form
 * @param {() => { use: string, plan: Plan }} layout
 * @param {(path: Path) => void} goTo
 */
export function finder(form, layout, goTo) {
  const name = "Find a setting";
  const box = h("input", {
    type: "search",
    class: "input",
    placeholder: name,
    "aria-label": name,
    autocomplete: "off",
  });
  const summary = h("p", { class: "muted", role: "status" });
  const list = h("ul");
  const results = h("div", { class: "found", hidden: true }, summary, list);
  const search = () => {
    const { use, plan } = layout();
    results.hidden = !box.value.trim();
    const found = results.hidden ? [] : matches(form, use, box.value);
    const words = found.length ? counted(found.length, "setting") : "No setting matches. Try another word.";
    if (summary.textContent !== words) summary.textContent = results.hidden ? "" : words;
    const items = found.map(({ label, help, path }) => {
      const where = h("span", { class: "where" }, sections[sectionOf(plan, path[0]) ?? "title"].name);
      const words = [h("b", {}, label), " ", where, " ", h("span", { class: "help" }, help)];
      return h(
        "li",
        {},
        button({ class: "result" }, () => goTo(path), ...words),
      );
    });
    fill(list, ...items);
  };
  const clear = () => {
    box.value = "";
    search();
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const stops = [box, ...list.querySelectorAll("button")];
    const at = stops.findIndex((stop) => stop === event.target);
    // Undo in this box is not the recipe's.
    if (event.ctrlKey || event.metaKey) event.stopPropagation();
    if (event.isComposing) return;
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") (box.focus(), clear());
    else return;
    event.preventDefault();
  };
  box.addEventListener("input", search);
  box.addEventListener("keydown", onKey);
  results.addEventListener("keydown", onKey);
  return { element: h("div", { class: "finder", role: "search" }, icon(lens), box), results, clear };
}
