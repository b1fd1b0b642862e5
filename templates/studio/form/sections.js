// Which keys each section of the settings holds, for each sort of recipe.
import { keysOf } from "./field.js";

/** @import { Form } from "./field.js" */

/**
 * @typedef {object} Section
 * @property {string} name
 * @property {string} icon
 * @property {"cover" | "title" | "pages" | "puzzles"} shows What the viewer turns to.
 */

/** In the order of their tabs. @type {Record<string, Section>} */
export const sections = {
  title: { name: "Title", shows: "title", icon: "M5 7V4.5h14V7M12 4.5v15M9 19.5h6" },
  dates: { name: "Dates", shows: "pages", icon: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4" },
  class: {
    name: "Class",
    shows: "pages",
    icon: "M9 5a3.25 3.25 0 1 0 0 6.5A3.25 3.25 0 0 0 9 5zM3 19.5a6 5 0 0 1 12 0M15.5 5.2a3.2 3.2 0 0 1 0 6.1M18 15a5.5 5 0 0 1 3 4.5",
  },
  puzzles: { name: "Puzzles", shows: "puzzles", icon: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16" },
  look: {
    name: "Look",
    shows: "puzzles",
    icon: "M12 3.5a8.5 8.5 0 1 0 0 17c2 0 2-1.6 1.4-2.7-.7-1.4.2-2.8 1.8-2.8H17a3.5 3.5 0 0 0 3.5-3.5c0-4.4-3.8-8-8.5-8zM7.7 12v.1M10 8v.1M14.7 8v.1",
  },
  layout: { name: "Layout", shows: "puzzles", icon: "M5 3.5h14v17H5zM8.5 7h7v6h-7zM8.5 16.7h7" },
  pages: {
    name: "Pages",
    shows: "pages",
    icon: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  },
  cover: {
    name: "Cover",
    shows: "cover",
    icon: "M19 17V3.5H7a2 2 0 0 0-2 2v13.2a1.8 1.8 0 0 0 2 1.8h12M19 17H7a1.8 1.8 0 0 0-2 1.7M9.5 8h5",
  },
  printing: { name: "Printing", shows: "pages", icon: "M7 8.5v-5h10v5M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7z" },
};

/** The part of a book in which a key's change can be seen. @type {Record<string, string | undefined>} */
export const partShowing = {
  dedication: "dedication",
  introduction: "introduction",
  closing: "closing",
  copyright: "copyright",
  publisher: "copyright",
  year: "copyright",
  isbn: "copyright",
  techniques: "guide",
  hints: "hints",
  "solutions-per-page": "solutions",
};

const puzzle = "kind variant size level difficulty";
const rarer = "teach operations max-clue hide-operations symmetry";

/** The common keys, and after the bar those under "More". @type {Record<string, Record<string, string>>} */
const plans = {
  book: {
    title: "title subtitle author | series volume publisher year copyright",
    puzzles: `${puzzle} count chapters | ${rarer} text from dates order seed avoid`,
    look: "theme large-print language symbols | audience label",
    layout: "per-page solutions solutions-per-page margins | caption hide first-number first-date site",
    pages: "introduction dedication techniques hints pages | closing parts",
    cover: "cover |",
    printing: "printer paper ink binding price isbn | format dpi booklet",
  },
  column: {
    title: "title credit text | author first-number",
    dates: "dates days skip special | time-zone",
    puzzles: `${puzzle} puzzles | ${rarer} seed avoid`,
    look: "theme language symbols | audience large-print",
    layout: "width height solutions hide |",
    printing: "format dpi printer ink | paper",
  },
  worksheets: {
    title: "title subtitle text | author credit",
    class: "pupils same-sheet weeks |",
    puzzles: `${puzzle} count operations max-clue | teach hide-operations symmetry seed avoid`,
    look: "theme large-print language symbols | audience",
    layout: "per-page example hints two-up solutions |",
    printing: "paper ink | printer format dpi",
  },
};

/** @typedef {Record<string, { common: string[], more: string[] }>} Plan The keys of each section, by its id. */

/**
 * A key that no section names joins the one before it in the reader's table, which keeps related keys together.
 * @param {Form} form
 * @param {string} use
 */
export function planFor(form, use) {
  /** @type {Plan} */
  const plan = {};
  for (const [id, names] of Object.entries(plans[use])) {
    const [common, more] = names.split("|").map((part) => part.match(/\S+/g) ?? []);
    plan[id] = { common, more };
  }
  let home = "title";
  for (const { name } of keysOf(form, use)) {
    const named = sectionOf(plan, name);
    if (named) home = named;
    else plan[home].more.push(name);
  }
  return plan;
}

/**
 * @param {Plan} plan
 * @param {unknown} name Of a key at the top of the recipe.
 */
export const sectionOf = (plan, name) =>
  Object.keys(plan).find((id) => [...plan[id].common, ...plan[id].more].some((own) => own === name));
