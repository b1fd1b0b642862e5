// Puzzles that are pasted, or come in a file.
import { mistakeCard } from "../../form/mistakes.js";
import { button, counted, fill, h, icon, newId } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { Refusal } from "../../shell/server.js";
import { nameOf } from "../facts.js";
import { Lane, wasDropped } from "../lane.js";
import { failed, waiting } from "../waiting.js";
import { recall, remember } from "./memory.js";

/** @import { Mistake } from "../../types.js" */
/** @import { Facts } from "../facts.js" */

/** @typedef {{ line: number, mistakes: Mistake[], puzzle?: any, facts?: Facts, slot?: string }} Item */
/** @typedef {{ items: Item[], more: boolean, warnings: Mistake[], file?: string, chosen?: number }} Reading */

const mostBytes = 16 << 20;

/**
 * `take` gets the puzzle JSON of each one that is chosen, or nothing when what was given cannot be read.
 * @param {(puzzle: any) => void} take
 * @param {AbortSignal} signal
 */
export function sourcePanel(take, signal) {
  const lane = new Lane(signal);
  const id = newId();
  const box = h("textarea", {
    class: "input",
    id,
    rows: 9,
    wrap: "off",
    spellcheck: "false",
    "aria-describedby": `${id}-help`,
  });
  const picker = h("input", { type: "file", hidden: true, onchange: ({ target }) => void open(target.files[0]) });
  const remarks = h("div", { class: "source-remarks", role: "status" });
  const listing = h("div", { class: "source-listing" });
  let timer = 0;

  /** @param {number} line */
  function selectLine(line) {
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = ((line - 2) / lines.length) * box.scrollHeight;
  }

  /** @param {Mistake[]} mistakes @param {string} [file] */
  function remark(mistakes, file) {
    const cards = mistakes.map((mistake) => {
      const { line, message } = mistake;
      const where = [file, line && `${file ? "line" : "Line"} ${line}`].filter(Boolean).join(", ");
      const card = mistakeCard({ ...mistake, file: "", message: where ? `${where}: ${message}` : message });
      if (line && !file)
        card.lastElementChild?.append(button({ class: "button small" }, () => selectLine(line), "Show"));
      return card;
    });
    box.setAttribute("aria-invalid", String(!file && mistakes.some(({ warning }) => !warning)));
    fill(remarks, ...cards);
  }

  /** @param {Reading} reading @param {boolean} fresh Whether the puzzle is yet to be put on the grid. */
  function list(reading, fresh) {
    const { items, more, file } = reading;
    const unreadable = items.filter(({ puzzle }) => !puzzle).length;
    const choose = (/** @type {number} */ at, taking = true) => {
      remember("reading", { ...reading, chosen: at });
      remark([...reading.warnings, ...items[at].mistakes], file);
      if (taking) take(items[at].puzzle);
    };
    const chosen =
      reading.chosen ??
      Math.max(
        0,
        items.findIndex(({ puzzle }) => puzzle),
      );
    const rows = items.map(({ line, puzzle, facts, slot }, at) =>
      h(
        "label",
        { class: puzzle ? null : "unreadable-item" },
        h("input", { type: "radio", name: id, checked: at === chosen, onchange: () => choose(at) }),
        h("span", { dir: "auto" }, facts ? [puzzle.name, nameOf(facts)].filter(Boolean).join(" · ") : "Cannot be read"),
        h("small", {}, slot || `line ${line}`),
      ),
    );
    const count = `${more ? "The first " : ""}${counted(items.length, "puzzle")}${file ? ` in ${file}` : ""}`;
    const heading = h(
      "p",
      { id: `${id}-list` },
      unreadable ? `${count}, of which ${unreadable} cannot be read` : count,
    );
    const several = items.length > 1;
    fill(
      listing,
      (several || (file && !unreadable)) && heading,
      several && h("div", { role: "radiogroup", "aria-labelledby": heading.id }, ...rows),
    );
    choose(chosen, fresh);
  }

  function forget() {
    clearTimeout(timer);
    lane.cancel();
    remember("text", box.value);
    remember("reading", null);
  }

  /** @param {Blob} bytes @param {string} [file] */
  async function read(bytes, file) {
    forget();
    fill(listing, waiting("Reading…"));
    try {
      if (bytes.size > mostBytes) throw new Error("This is past the limit of 16 MB.");
      list({ ...(await lane.json("read-puzzles", {}, bytes.slice())), file }, true);
    } catch (error) {
      if (wasDropped(error)) return;
      fill(listing);
      if (error instanceof Refusal && error.status === 422) remark(error.mistakes, file);
      else fill(remarks, failed(error));
      take(undefined);
    }
  }

  /** @param {File | undefined} file */
  function open(file) {
    if (!file) return;
    box.value = "";
    read(file, file.name);
    picker.value = "";
  }

  function readText() {
    if (box.value.trim()) return read(new Blob([box.value]));
    fill(listing);
    return remark([]);
  }

  box.addEventListener("input", (event) => {
    forget();
    const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    timer = setTimeout(readText, pasted ? 0 : 600);
  });
  signal.addEventListener("abort", () => clearTimeout(timer));
  box.value = recall("text") ?? "";
  if (recall("reading")) list(recall("reading"), false);
  else if (box.value) timer = setTimeout(readText);

  const help = "Rows of digits, a grid of cages, or a link from f-puzzles, SudokuPad, puzz.link or SudokuWiki.";
  const element = h(
    "div",
    { class: "check-panel" },
    h("div", { class: "source-box" }, h("label", { for: id }, "Puzzle or link"), box),
    remarks,
    listing,
    h("p", { class: "muted", id: `${id}-help` }, help),
    h(
      "div",
      { class: "source-file" },
      button({}, () => picker.click(), icon(icons.upload), "Choose a file"),
      h("span", { class: "muted" }, "or drop one here"),
      picker,
    ),
  );
  /** @param {string} text */
  const paste = (text) => {
    box.value = text;
    readText();
  };
  return { element, open, paste };
}
