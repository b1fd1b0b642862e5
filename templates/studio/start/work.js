// The folder's recipes, each with its cover.
import { useOf } from "../form/usual.js";
import { button, fill, h, icon } from "../shell/dom.js";
import { editorAddress } from "../shell/frame.js";
import { icons } from "../shell/icons.js";
import { Refusal } from "../shell/server.js";
import { actionsFor } from "./actions.js";
import { menuButton } from "./menu.js";
import { isWebOnly, sortOf, titleOf, whenOf } from "./words.js";

/** @import { Shelf } from "./actions.js" */
/** @import { Pictures } from "./pictures.js" */
/** @import { Work } from "./words.js" */

const GRID = "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16";
/** So many fill their rows at each width, and leave the gallery within reach. */
const AT_FIRST = 12;

/**
 * @param {Work} work
 * @param {Pictures} pictures
 */
function coverOf(work, pictures) {
  /** @param {unknown} error */
  const onFailure = (error) => {
    const broken = error instanceof Refusal && error.status === 422 && !isWebOnly(work);
    const words = broken ? "Open it to mend a mistake" : "Open it to see its pages";
    fill(sheet, icon(broken ? icons.warning : GRID), isWebOnly(work) ? "For the web" : words);
  };
  const look = useOf(work.values) === "column" ? "cropped" : "";
  /** @type {HTMLElement} */
  const sheet = pictures.sheet(look, {
    route: "shelf-picture",
    query: { recipe: work.name },
    changes: true,
    onFailure,
  });
  return sheet;
}

/**
 * @param {Shelf} shelf
 * @param {Work} work
 * @param {Pictures} pictures
 */
function workCard(shelf, work, pictures) {
  const title = titleOf(work);
  const when = h("span", { class: "work-about" });
  const link = h(
    "a",
    { href: editorAddress(work.name) },
    h("span", { class: "work-stage" }, coverOf(work, pictures)),
    h("span", { class: "work-title", title }, h("bdi", {}, title)),
    h("span", { class: "work-about" }, sortOf(work)),
    h("span", { class: "work-about work-file", title: work.name }, work.name),
    when,
  );
  const element = h(
    "li",
    { class: "work" },
    link,
    menuButton(`More for ${title} (${work.name})`, actionsFor(shelf, work)),
  );
  return { element, link, when, made: JSON.stringify(work) };
}

/**
 * `draw` shows the shelf as it now is, and gives the focus to the recipe that it names. It says whether it did.
 * @param {Shelf} shelf
 * @param {Pictures} pictures
 */
export function workList(shelf, pictures) {
  /** @type {Map<string, ReturnType<typeof workCard>>} */
  const cards = new Map();
  const list = h("ul", { class: "works" });
  const none = h("p", { class: "muted", role: "status" });
  const label = "Search your work";
  const search = h("input", { class: "input", type: "search", placeholder: label, "aria-label": label });
  search.addEventListener("input", () => draw());
  const more = button({ class: "button show-all" }, () => draw(matches()[AT_FIRST].name));
  let whole = false;

  function matches() {
    const words = search.value.toLowerCase().split(/\s+/);
    const has = (/** @type {string} */ text) => words.every((word) => text.toLowerCase().includes(word));
    return shelf.recipes.filter((work) => has(`${titleOf(work)} ${sortOf(work)} ${work.name}`));
  }

  /** @param {Work} work */
  function cardFor(work) {
    const known = cards.get(work.name);
    const card = known?.made === JSON.stringify(work) ? known : workCard(shelf, work, pictures);
    card.when.textContent = `Changed ${whenOf(work.changed)}`;
    cards.set(work.name, card);
    return card.element;
  }

  /** @param {string} [focus] */
  function draw(focus) {
    const found = matches();
    whole ||= found.findIndex((work) => work.name === focus) >= AT_FIRST;
    const shown = whole ? found : found.slice(0, AT_FIRST);
    const held = [...cards].find(([, card]) => card.element.contains(document.activeElement))?.[0];
    const elements = shown.map(cardFor);
    const same = elements.length === list.children.length && elements.every((each, at) => each === list.children[at]);
    if (!same) fill(list, ...elements);
    search.hidden = shelf.recipes.length <= AT_FIRST / 2 && !search.value;
    none.textContent = found.length || !search.value ? "" : "None of your work has those words.";
    more.hidden = shown.length === found.length;
    more.textContent = `Show all ${found.length}`;
    const link = cards.get(focus ?? (same ? "" : (held ?? "")))?.link;
    link?.focus();
    return link === document.activeElement;
  }

  return { element: h("div", { class: "work-list" }, list, none, more), search, draw };
}
