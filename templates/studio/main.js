// Shows the screen that the address names.
import { checkScreen } from "./puzzle/check.js";
import { pictureScreen } from "./puzzle/picture.js";
import { editorScreen } from "./shell/editor.js";
import { h } from "./shell/dom.js";
import { keepInTouch, sentenceOf } from "./shell/server.js";
import { startScreen } from "./start/start.js";

/**
 * Each screen gets what follows its name in the address, and a signal for when it is left.
 * @type {Record<string, (rest: string, signal: AbortSignal) => Promise<HTMLElement>>}
 */
const screens = { "": startScreen, edit: editorScreen, picture: pictureScreen, check: checkScreen };

let showing = new AbortController();

async function show() {
  showing.abort();
  const { signal } = (showing = new AbortController());
  const [, name = "", rest = ""] = /^#\/([a-z]*)\/?(.*)$/.exec(location.hash) ?? [];
  let screen;
  try {
    screen = await (Object.hasOwn(screens, name) ? screens[name] : startScreen)(rest, signal);
  } catch (error) {
    if (!signal.aborted) document.title = "cagepress studio";
    screen = h(
      "main",
      { class: "dead-end" },
      h("h1", {}, "This cannot be opened"),
      h("p", {}, sentenceOf(error)),
      h("a", { class: "button primary", href: "#/" }, "Back to your work"),
    );
  }
  if (signal.aborted) return;
  document.getElementById("screen")?.replaceChildren(screen);
  scrollTo(0, 0);
  const heading = screen.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

addEventListener("hashchange", show);
// A file that misses its place would otherwise be opened in place of the studio.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
keepInTouch();
show();
