// A dialog in which one puzzle is played, or seen solved.
import { openDialog } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { addressOf } from "../shell/server.js";
import { Tabs } from "../shell/tabs.js";
import { Lane, wasDropped } from "./lane.js";
import { failed, waiting } from "./waiting.js";
import { focusSteps, walkthroughOf } from "./walkthrough.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * @param {number} study
 * @param {AbortSignal} signal
 */
function playerOf(study, signal) {
  const element = h("div", { class: "study-pane" });
  const lane = new Lane(signal);
  async function load() {
    fill(element, waiting("Setting out the puzzle…"));
    try {
      // A frame could not say why it had failed. The program keeps the page, so this is not done twice.
      await lane.blob("player", { study });
      const src = addressOf("player", { study });
      fill(element, h("iframe", { title: "The puzzle, to play", sandbox: "allow-scripts allow-forms", src }));
    } catch (error) {
      if (!wasDropped(error)) fill(element, failed(error, load));
    }
  }
  load();
  return element;
}

/**
 * `side` stands beside the puzzle, which `show` brings in by the number that the program gave it.
 * @param {string} title
 * @param {Child[]} side
 */
export function openStudy(title, ...side) {
  const bar = h("div", { class: "study-bar" });
  const stage = h("div", { class: "study-stage" });
  const body = h("div", { class: "study-body" }, h("div", { class: "study-side" }, bar, ...side), stage);
  const dialog = openDialog({ title, class: "study" }, body);
  const open = new AbortController();
  let showing = new AbortController();
  /** @type {Tabs | undefined} */
  let tabs;
  dialog.addEventListener("close", () => {
    showing.abort();
    open.abort();
  });
  /** @param {MessageEvent} event */
  const hear = ({ source, data }) =>
    data === "close" && source === stage.querySelector("iframe")?.contentWindow && dialog.close();
  addEventListener("message", hear, { signal: open.signal });

  return {
    dialog,
    /** @param {string} words */
    retitle: (words) => fill(/** @type {Element} */ (dialog.querySelector("h2")), words),
    signal: open.signal,
    /**
     * @param {number} study
     * @param {string} first `play` or `steps`; by default, the one that is open.
     * @param {boolean} playable
     */
    show(study, first = tabs?.chosen ?? "play", playable = true) {
      showing.abort();
      const { signal } = (showing = new AbortController());
      // A tab that was reached by the arrow keys keeps them.
      let clicked = !tabs;
      const wantsKeys = () => clicked && tabs?.chosen === "steps";
      const all = [
        { id: "play", label: ["Play"], panel: () => playerOf(study, signal) },
        { id: "steps", label: ["Step by step"], panel: () => walkthroughOf(study, signal, wantsKeys) },
      ];
      tabs = new Tabs({ label: "View", class: "segments" }, playable ? all : all.slice(1));
      tabs.choose(first);
      tabs.list.hidden = !playable;
      tabs.list.addEventListener("keydown", () => (clicked = false));
      tabs.list.addEventListener("click", () => {
        clicked = true;
        if (wantsKeys()) focusSteps(stage);
      });
      fill(bar, tabs.list);
      fill(stage, tabs.panels);
    },
    /** @param {Child} element In place of the puzzle. */
    showInstead: (element) => fill(stage, h("div", { class: "study-pane" }, element)),
  };
}
