// The screen for one picture: its settings at the side, and the picture beside them.
import { loadCatalogue } from "../form/form.js";
import { button, fill, h, icon, setAttributes } from "../shell/dom.js";
import { topBar } from "../shell/frame.js";
import { icons } from "../shell/icons.js";
import { Refusal } from "../shell/server.js";
import { factList, nameOf } from "./facts.js";
import { Lane, wasDropped } from "./lane.js";
import { openDownloads } from "./picture/downloads.js";
import { newSeed, optionsIn, pictureForm } from "./picture/options.js";
import { pictureSide } from "./picture/side.js";
import { failed, waiting } from "./waiting.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * @param {string} query
 * @param {AbortSignal} signal
 */
export async function pictureScreen(query, signal) {
  const form = pictureForm(await loadCatalogue(), query, signal);
  const side = pictureSide(form);
  const lane = new Lane(signal);
  const picture = h("img", { alt: "", hidden: true });
  const news = h("div", { class: "picture-state", role: "status" });
  const facts = h("div", { class: "picture-facts" });
  const stage = h("div", { class: "picture-stage" }, picture, news);
  /** Those of the last good picture. @type {Record<string, string> | null} */
  let shown = null;
  /** @type {Record<string, string>} */
  let asked = {};
  let lastChanged = "";
  let answer = false;
  let timer = 0;

  /** @param {Child} words @param {"busy" | "stale" | ""} state */
  function say(words, state) {
    if (news.contains(document.activeElement)) another.focus();
    fill(news, words);
    stage.dataset.state = state;
    download.setAttribute("aria-disabled", String(!shown));
  }

  /** @param {string} words @param {string} offer @param {() => unknown} action */
  const setback = (words, offer, action) =>
    say(
      h(
        "div",
        { class: "puzzle-failed" },
        icon(icons.error),
        h("p", {}, words),
        button({ class: "button small" }, action, offer),
      ),
      "stale",
    );

  function cancel() {
    lane.cancel();
    setback("Stopped, so this picture is not up to date.", "Try again", draw);
  }

  async function draw() {
    const options = asked;
    say(waiting("Making the puzzle…", cancel), "busy");
    try {
      const about = await lane.json("picture", { ...options, format: "json" });
      if (options !== asked) return;
      const file = await lane.blob("picture", { ...options, format: "svg", solution: answer ? "yes" : "no" });
      URL.revokeObjectURL(picture.src);
      const alt = `${answer ? "The answer to this" : "A new"} ${nameOf(about)}`;
      setAttributes(picture, { src: URL.createObjectURL(file), alt, hidden: false });
      picture.classList.toggle("transparent", options.transparent === "yes");
      shown = options;
      /** @type {string[]} */
      const notes = about.fontNotes ?? [];
      fill(facts, factList({ ...about, techniques: [] }), ...notes.map((note) => h("p", { class: "muted" }, note)));
      side.showMistakes(about.warnings, lastChanged);
      say(null, "");
    } catch (error) {
      if (wasDropped(error)) return;
      if (!(error instanceof Refusal && error.status === 422)) return say(failed(error, draw), "stale");
      const words = `A setting needs changing${shown ? ", so this is the last good picture" : ""}.`;
      setback(words, "Show me", side.showMistakes(error.mistakes, lastChanged));
    }
  }

  const views = ["Puzzle", "Answer"].map((name, at) => {
    const choose = () => {
      answer = at === 1;
      for (const view of views) view.setAttribute("aria-pressed", String(view === views[at]));
      draw();
    };
    return button({ class: "tab", "aria-pressed": at === 0 }, choose, name);
  });
  const another = button({}, () => form.set(["seed"], newSeed()), icon(icons.again), "Another puzzle");
  const download = button(
    { class: "button primary" },
    () => shown && openDownloads(shown),
    icon(icons.download),
    "Download",
  );
  picture.addEventListener("load", () =>
    picture.style.setProperty("--ratio", `${picture.naturalWidth / picture.naturalHeight}`),
  );

  form.watch(() => {
    const options = optionsIn(form);
    const changed = Object.keys({ ...asked, ...options }).filter((name) => asked[name] !== options[name]);
    if (changed.length) lastChanged = changed.length === 1 ? changed[0] : "";
    asked = options;
    // One choice may change several settings, and browsers limit how often the address may.
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (signal.aborted) return;
      history.replaceState(null, "", `#/picture?${new URLSearchParams(asked)}`);
      draw();
    }, 60);
  }, signal);

  const tools = h(
    "div",
    { class: "picture-tools" },
    h("div", { class: "segments", role: "group", "aria-label": "Show" }, ...views),
    another,
  );
  return h(
    "div",
    { class: "editor picture" },
    topBar("A single picture", h("span", { class: "spacer" }), download),
    h("main", {}, side.element, h("section", { class: "picture-desk", "aria-label": "Picture" }, tools, stage, facts)),
  );
}
