// What to do with the finished files: the choices on a printer's upload form, or in the print dialog at home.
import { capitalised, h } from "../shell/dom.js";
import { inBothUnits, inInches, inMillimetres, paperWords, sheetWords } from "./measures.js";

/** @import { Survey } from "../types.js" */

/**
 * @param {Survey} survey
 * @param {NonNullable<Survey["book"]>} book
 * @returns {string[][]}
 */
function uploadForm({ documents, ink, printer }, { binding, stock, bleed, spine, cost }) {
  const paper =
    ink === "colour" ? `${capitalised(stock.replace("-", " "))} on white paper` : `Black and white on ${stock} paper`;
  return [
    [printer.id === "kdp" ? "Manuscript" : "Interior file", "The PDF of the pages"],
    ["Binding", binding === "hardcover" ? "Hardcover (case laminate)" : "Paperback (perfect bound)"],
    ["Ink and paper", paper],
    ["Trim size", inBothUnits(documents[0])],
    ["Bleed", bleed ? `Bleed, ${inInches(bleed)} on every side` : "No bleed"],
    ["Page count", String(documents[0].pages)],
    spine ? ["Spine", `${inInches(spine)} (${inMillimetres(spine)})`] : [],
    cost ? ["List price", cost.price ?? `${cost.lowestPrice} or more`] : [],
  ];
}

/**
 * @param {Survey} survey
 * @param {boolean} booklet
 * @returns {string[][]}
 */
function printDialog({ documents: [main], paper, ink }, booklet) {
  const sheet = { width: main.width * 2, height: main.height };
  const edge = booklet && sheet.width >= sheet.height ? "short" : "long";
  return [
    ["Paper", booklet ? sheetWords(sheet) : paperWords(paper)],
    ["Scale", "Actual size (100%)"],
    ["Sides", booklet || main.bound ? `Both sides, flipping on the ${edge} edge` : "One side"],
    ["Ink", ink === "colour" ? "Colour" : "Black and white"],
    booklet ? ["Then", "Fold the sheets together, and staple the fold"] : [],
  ];
}

/**
 * @param {Survey} survey
 * @returns {string[][]}
 */
function placing({ documents, ink }) {
  const issues = documents.filter(({ role, name }) => role === "issue" && !name.endsWith("-answer"));
  const sizes = new Set(issues.map(inBothUnits));
  const widths = new Set(issues.map(({ width }) => `${inInches(width)} (${inMillimetres(width)})`));
  return [
    sizes.size === 1 ? ["Size", ...sizes] : ["Width", [...widths].join(" or ")],
    ["Scale", "100%, so that type and lines keep their weight"],
    ["Ink", ink === "colour" ? "Colour" : "Black only"],
  ];
}

/**
 * @param {Survey} survey
 * @param {boolean} booklet
 */
export function instructions(survey, booklet) {
  const { book, printer, use, documents } = survey;
  if (!documents.length) return null;
  const [title, rows] =
    use === "column"
      ? ["When you place an issue", placing(survey)]
      : book && !["office", "newspaper"].includes(printer.id)
        ? [`On ${printer.name}’s upload form`, uploadForm(survey, book)]
        : [booklet ? "When you print the booklet" : "When you print", printDialog(survey, booklet)];
  const terms = rows.flatMap(([name, value]) => (name ? [h("dt", {}, name), h("dd", {}, value)] : []));
  return h("section", { class: "instructions" }, h("h3", {}, title), h("dl", { class: "terms" }, ...terms));
}
