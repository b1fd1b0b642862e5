// Saving what is typed as it is typed.
import { newId } from "../shell/dom.js";
import { alike } from "../shell/project.js";
import { unsavedWork } from "../shell/server.js";

/** @import { Value } from "../types.js" */

/** Milliseconds to wait for the next key, where half of a value would mean something else. */
export const hesitation = 600;
/** A longer pause than this begins another step of undo. */
const burst = 2000;

/**
 * @typedef {object} Typing
 * @property {() => Value | undefined} value
 * @property {(value: Value | undefined, run: string) => unknown} set
 * @property {AbortSignal} signal What is still waiting then is saved at once.
 * @property {number | (() => number)} [wait]
 * @property {(text: string) => Value | undefined} [read] By default, the text without spaces at its ends.
 * @property {(value: Value | undefined) => string} [show]
 */

/**
 * Ties a box to a value. The result shows the value, unless that would disturb what the user is typing.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {Typing} typing
 */
export function saveAsTyped(box, typing) {
  const { value, set, signal, wait = 0, read = (text) => text.trim() || undefined, show = asText } = typing;
  let waiting = false;
  let composing = false;
  let saving = 0;
  let timer = 0;
  let run = "";
  let lastKey = 0;
  /** The value that the box's text stands for. @type {unknown} */
  let shown = NaN;

  const sync = () => {
    if (waiting || composing || saving || (!Number.isNaN(shown) && alike(value(), shown))) return;
    shown = value();
    run = "";
    const [before, text] = [box.value, show(value())];
    if (before === text) return;
    box.value = text;
    if (box !== document.activeElement) return;
    // After an undo, the caret belongs at the end of what changed.
    let tail = 0;
    while (tail < Math.min(before.length, text.length) && before.at(-1 - tail) === text.at(-1 - tail)) ++tail;
    box.setSelectionRange(text.length - tail, text.length - tail);
  };

  const flush = async () => {
    clearTimeout(timer);
    if (!waiting) return;
    waiting = false;
    const typed = read(box.value);
    if (alike(typed, value())) return void (shown = typed);
    ++saving;
    const met = await set(typed, run);
    if (--saving) return;
    shown = met === false ? NaN : value();
    sync();
  };

  const typed = () => {
    if (!run || Date.now() - lastKey > burst) run = `${newId()}-${Date.now()}`;
    lastKey = Date.now();
    waiting = true;
    clearTimeout(timer);
    if (composing) return;
    const delay = typeof wait === "number" ? wait : wait();
    if (delay) timer = setTimeout(flush, delay);
    else flush();
  };

  /** @type {HTMLElement} */
  const target = box;
  target.addEventListener("input", typed);
  target.addEventListener("compositionstart", () => (composing = true));
  target.addEventListener("compositionend", () => {
    composing = false;
    typed();
  });
  target.addEventListener("blur", () => {
    composing = false;
    flush();
    run = "";
  });
  // Undo must find the last keys already in the history.
  target.addEventListener("keydown", (event) => {
    if (!composing && (event.key === "Enter" || event.ctrlKey || event.metaKey)) flush();
  });
  const unsaved = () => {
    if (!waiting) return "";
    flush();
    return "What you were typing was not saved. ";
  };
  unsavedWork.add(unsaved);
  signal.addEventListener("abort", () => {
    unsavedWork.delete(unsaved);
    flush();
  });
  return sync;
}

/** Those that have words, without the spaces at their ends. @param {string} text */
export const linesOf = (text) => text.split("\n").flatMap((line) => line.trim() || []);

/**
 * Any value on one line, much as it would be written by hand.
 * @param {Value | undefined} value
 * @returns {string}
 */
export function asText(value) {
  if (!value || typeof value === "string") return value ?? "";
  const inner = (/** @type {Value} */ part) => (part && typeof part === "object" ? `(${asText(part)})` : asText(part));
  const parts = Array.isArray(value) ? value.map(inner) : Object.entries(value).map(([k, v]) => `${k}: ${inner(v)}`);
  return parts.join(", ");
}
