// The screen on which someone else's puzzle is entered and proof-read.
import { h } from "../shell/dom.js";
import { topBar } from "../shell/frame.js";
import { historyButtons } from "../shell/history.js";
import { Tabs } from "../shell/tabs.js";
import { Board } from "./check/board.js";
import { draftOf, emptyDraft } from "./check/draft.js";
import { recall, remember } from "./check/memory.js";
import { shapePanel } from "./check/shape.js";
import { Sheet } from "./check/sheet.js";
import { sourcePanel } from "./check/source.js";
import { verdictPanel } from "./check/verdict.js";

/**
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export async function checkScreen(_rest, signal) {
  const sheet = new Sheet(recall("draft") ?? emptyDraft("sudoku", 9));
  const history = historyButtons(sheet, signal, "textarea");
  sheet.watch(() => {
    remember("draft", sheet.draft);
    history.offer(sheet.past.length > 0, sheet.future.length > 0);
  });
  const board = new Board(sheet);
  const verdict = verdictPanel(board, signal);
  const source = sourcePanel((puzzle) => {
    if (!puzzle) return verdict.withdraw();
    sheet.replace(draftOf(puzzle));
    return verdict.check();
  }, signal);
  const tabs = new Tabs({ label: "How to enter it", class: "segments", onChoice: (id) => remember("way", id) }, [
    { id: "paste", label: ["Paste it"], panel: () => source.element },
    { id: "click", label: ["Click it in"], panel: () => shapePanel(sheet) },
  ]);
  tabs.choose(recall("way") ?? "paste");

  const side = h("section", { class: "check-side", "aria-label": "Puzzle to check" }, tabs.list, tabs.panels);
  const hover = (/** @type {DragEvent} */ event) =>
    side.classList.toggle(
      "dropping",
      event.type === "dragover" && Boolean(event.dataTransfer?.types.includes("Files")),
    );
  /** @param {DataTransfer | null} data */
  const receive = (data, text = "") => {
    if (!data?.files.length && !text.trim()) return;
    tabs.choose("paste");
    if (data?.files.length) source.open(data.files[0]);
    else source.paste(text);
  };
  const onPaste = (/** @type {ClipboardEvent} */ { target, clipboardData }) => {
    if (target instanceof HTMLTextAreaElement || document.querySelector("dialog[open]")) return;
    receive(clipboardData, clipboardData?.getData("text"));
  };
  document.addEventListener("paste", onPaste, { signal });
  const onDrop = (/** @type {DragEvent} */ event) => {
    hover(event);
    receive(event.dataTransfer);
  };
  return h(
    "div",
    { class: "editor check", ondragover: hover, ondragleave: hover, ondrop: onDrop },
    topBar("Check a puzzle", h("span", { class: "spacer" }), ...history.buttons),
    h("main", {}, side, board.element, verdict.element),
  );
}
