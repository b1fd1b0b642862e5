import { iconButton } from "./dom.js";
import { icons } from "./icons.js";

/**
 * Undo and Redo for the top bar, with their keys. `offer` says which can be done.
 * @param {{ undo: () => unknown, redo: () => unknown }} history
 * @param {AbortSignal} signal
 * @param {string} apart A selector for the boxes that keep a history of their own.
 */
export function historyButtons(history, signal, apart = "") {
  const undo = iconButton("Undo", icons.undo, history.undo);
  const redo = iconButton("Redo", icons.redo, history.redo);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key)) return;
    if (document.querySelector("dialog[open]") || (apart && document.activeElement?.matches(apart))) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? history.redo : history.undo)();
  };
  addEventListener("keydown", onKey, { signal });
  /** @param {boolean} canUndo @param {boolean} canRedo */
  const offer = (canUndo, canRedo) => {
    undo.setAttribute("aria-disabled", String(!canUndo));
    redo.setAttribute("aria-disabled", String(!canRedo));
  };
  return { buttons: [undo, redo], offer };
}
