// The starting points, each with its real pages.
import { report } from "../shell/dialogs.js";
import { button, h } from "../shell/dom.js";
import { editorAddress } from "../shell/frame.js";
import { post } from "../shell/server.js";

/** @import { Pictures } from "./pictures.js" */
/** @typedef {{ id: string, use: "book" | "column" | "worksheets", name: string, about: string }} Card */

/** The countries whose offices use US Letter. */
const LETTER = ["US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"];

function officePaper() {
  return LETTER.includes(navigator.language.split("-").find((part) => /^[A-Z]{2}$/.test(part)) ?? "") ? "letter" : "a4";
}

/**
 * @param {{ name: string, about: string }} words
 * @param {HTMLElement[]} sheets
 */
const cardParts = ({ name, about }, ...sheets) => [
  h("span", { class: "starter-stage" }, ...sheets),
  h("span", { class: "starter-name" }, name),
  h("span", { class: "starter-about" }, about),
];

/**
 * @param {string} title
 * @param {string} look
 * @param {HTMLElement[]} cards
 */
function cardGroup(title, look, cards) {
  const items = cards.map((card) => h("li", {}, card));
  return h("div", { class: `starters ${look}` }, h("h3", {}, title), h("ul", {}, ...items));
}

/**
 * @param {Card[]} cards
 * @param {Pictures} pictures
 */
export function gallery(cards, pictures) {
  const paper = officePaper();
  let creating = false;

  /** @param {Card} card */
  const starter = (card) => {
    const query = { id: card.id, paper };
    const parts = cardParts(
      card,
      pictures.sheet(card.use === "column" ? "in-front cropped" : "in-front", { route: "gallery-picture", query }),
      pictures.sheet("behind", { route: "gallery-picture", query: { ...query, inside: 1 } }),
    );
    const create = async () => {
      if (creating) return;
      creating = true;
      try {
        location.hash = editorAddress((await post("create", query)).name);
      } catch (error) {
        creating = false;
        report(error);
      }
    };
    return button({ class: "starter" }, create, ...parts);
  };
  const ofUse = (/** @type {string} */ use) => cards.filter((card) => card.use === use).map(starter);

  /**
   * @param {string} href
   * @param {{ name: string, about: string }} words
   * @param {string[]} kinds
   */
  const tool = (href, words, kinds) => {
    const sheets = kinds.map((kind, index) =>
      pictures.sheet(index ? "behind cropped" : "in-front cropped", {
        route: "picture",
        query: { kind, seed: 1, format: "svg" },
      }),
    );
    return h("a", { class: "starter", href }, ...cardParts(words, ...sheets));
  };
  const picture = {
    name: "A single picture",
    about: "One puzzle and its answer, for a newsletter, a slide or a post.",
  };
  const check = { name: "Check a puzzle", about: "Someone else’s: is it sound, how hard is it, and how is it solved?" };

  return h(
    "div",
    { class: "gallery" },
    cardGroup("Books", "books", ofUse("book")),
    cardGroup("For newspapers and magazines", "columns", ofUse("column")),
    cardGroup("For the classroom", "worksheets", ofUse("worksheets")),
    cardGroup("Just one puzzle", "singles", [
      tool("#/picture", picture, ["calcudoku", "kakuro"]),
      tool("#/check", check, ["sudoku", "killer"]),
    ]),
  );
}
