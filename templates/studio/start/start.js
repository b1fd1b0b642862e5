// The first screen: the user's work, and starting points for more.
import { report } from "../shell/dialogs.js";
import { button, fill, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { get, post, sayGone } from "../shell/server.js";
import { openBin } from "./bin.js";
import { gallery } from "./gallery.js";
import { Pictures } from "./pictures.js";
import { workList } from "./work.js";

/** @import { Shelf } from "./actions.js" */

const FOLDER = "M3 6h6l2 2.5h10V19H3z";

/**
 * @param {string} folder
 * @param {HTMLElement} binButton
 */
function startBar(folder, binButton) {
  const cut = folder.lastIndexOf("/") + 1;
  return h(
    "header",
    { class: "top-bar start-bar" },
    h("img", { src: "icon.svg", alt: "", width: 30, height: 30 }),
    h("span", { class: "wordmark" }, "cagepress"),
    h(
      "p",
      { class: "start-folder", title: `Your work is saved in ${folder}` },
      icon(FOLDER),
      h("span", { class: "unseen" }, "Your work is saved in "),
      h("span", {}, folder.slice(0, cut)),
      h("strong", {}, folder.slice(cut)),
    ),
    binButton,
    button({}, () => post("quit").then(sayGone, report), "Quit"),
  );
}

/**
 * @param {string} _rest
 * @param {AbortSignal} signal
 */
export async function startScreen(_rest, signal) {
  const [about, cards, listing] = await Promise.all(["about", "gallery", "shelf"].map((each) => get(each, {}, signal)));
  document.title = "cagepress studio";
  /** @type {Shelf} */
  const shelf = { ...listing, refresh };
  const pictures = new Pictures(signal);
  const work = workList(shelf, pictures);
  const binButton = button({ class: "button quiet" }, () => openBin(shelf), icon(icons.bin), "Recently deleted");

  const heading = h("h1", { tabindex: -1 });
  const galleryHeading = h("h2", { tabindex: -1 }, "Start something new");
  const toGallery = () => {
    galleryHeading.focus({ preventScroll: true });
    galleryHeading.scrollIntoView();
  };
  const tools = h(
    "div",
    { class: "shelf-tools" },
    work.search,
    button({ class: "button primary" }, toGallery, icon(icons.plus), "New"),
  );
  const main = h(
    "main",
    {},
    h("div", { class: "shelf-head" }, heading, tools),
    work.element,
    galleryHeading,
    h(
      "p",
      { class: "start-lead" },
      "Choose a starting point, make it your own, and download it ready to print. The puzzles are made afresh for you.",
    ),
    gallery(cards, pictures),
  );

  /** @param {string} [focus] */
  function draw(focus) {
    const empty = shelf.recipes.length === 0;
    main.classList.toggle("first-visit", empty);
    fill(heading, empty ? "What would you like to make?" : "Your work");
    galleryHeading.classList.toggle("unseen", empty);
    tools.hidden = work.element.hidden = empty;
    binButton.hidden = shelf.deleted.length === 0;
    if (!work.draw(focus) && focus) heading.focus();
  }

  /** @param {string} [focus] */
  async function refresh(focus) {
    try {
      Object.assign(shelf, await get("shelf", {}, signal));
      draw(focus);
    } catch (error) {
      report(error);
    }
  }

  draw();
  // The folder may have changed in another window.
  addEventListener("focus", () => refresh(), { signal });
  return h("div", { class: "start" }, startBar(about.folder, binButton), main);
}
