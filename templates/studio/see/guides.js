// What is drawn over a page but never printed: trim, bleed and margins, and a cover's folds.
import { h, svg } from "../shell/dom.js";
import { inInches, inMillimetres } from "./measures.js";

/** @import { Box, Paper } from "../types.js" */
/** @typedef {{ sort: string, name: string, boxes: Box[] }} Guide */

/**
 * @param {Box} box
 * @param {number} by
 * @returns {Box}
 */
const inset = ([left, top, width, height], by) => [left + by, top + by, width - by * 2, height - by * 2];

/** @param {Box[]} boxes */
const outlineOf = (boxes) => boxes.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");

/**
 * Lays an element over part of a page.
 * @template {HTMLElement | SVGElement} Laid
 * @param {Laid} element
 * @param {Box} box
 * @param {Paper} paper
 */
export function layOver(element, [left, top, width, height], paper) {
  const across = (/** @type {number} */ length) => `${(length / paper.width) * 100}%`;
  const down = (/** @type {number} */ length) => `${(length / paper.height) * 100}%`;
  Object.assign(element.style, { left: across(left), top: down(top), width: across(width), height: down(height) });
  return element;
}

/** A page with its bleed. @param {Paper} paper */
export const wholeSheet = (paper) => inset([0, 0, paper.width, paper.height], -paper.bleed);

/** @param {NonNullable<Paper["cover"]>} cover */
const hingeOf = ({ back, spine }) => (spine[0] - back[2] > 0.01 ? spine[0] - back[2] : 0);

/**
 * @param {Paper} paper
 * @param {number} page
 * @returns {Guide[]}
 */
function guidesOf(paper, page) {
  const { width, height, cover, margins } = paper;
  const boards = cover && hingeOf(cover);
  /** @type {Guide[]} */
  const guides = [{ sort: "trim", name: boards ? "Edge of the boards" : "Trim", boxes: [[0, 0, width, height]] }];
  if (paper.bleed) {
    const name = boards ? "Wraps round the boards" : "Bleed, which is cut off";
    guides.unshift({ sort: "bleed", name, boxes: [wholeSheet(paper), [0, 0, width, height]] });
  }
  if (margins) {
    const { inside, outside } = margins;
    const left = paper.bound && page % 2 ? outside : inside;
    /** @type {Box} */
    const box = [left, outside, width - inside - outside, height - outside * 2];
    guides.push({ sort: "margin", name: "Printer’s least margins", boxes: [box] });
  }
  if (cover) {
    const faces = [cover.back, cover.front].map((face) => inset(face, cover.safety));
    guides.push({ sort: "margin", name: "Safe for words", boxes: faces });
    if (cover.barcode[2]) guides.push({ sort: "barcode", name: "Barcode", boxes: [cover.barcode] });
  }
  return guides;
}

/**
 * @param {Paper} paper
 * @param {string} kind
 * @param {SVGElement[]} paths
 */
function drawingOver(paper, kind, paths) {
  const viewBox = `0 0 ${paper.width} ${paper.height}`;
  return svg("svg", { class: kind, viewBox, preserveAspectRatio: "none", "aria-hidden": true }, ...paths);
}

/**
 * The white line beneath lets it show on any colour.
 * @param {string} sort
 * @param {string} d
 */
const guideLine = (sort, d) => [svg("path", { class: "guide-halo", d }), svg("path", { class: `guide-${sort}`, d })];

/**
 * @param {Paper} paper
 * @param {number} page
 */
export function guidesOver(paper, page) {
  const lines = guidesOf(paper, page).flatMap(({ sort, boxes }) => guideLine(sort, outlineOf(boxes)));
  return drawingOver(paper, "page-guides", lines);
}

/** @param {Paper} paper */
export function legendOf(paper) {
  return guidesOf(paper, 0).map(({ sort, name }) => h("li", {}, h("span", { class: `guide-${sort}` }), name));
}

/**
 * A cover's folds, and the names of its parts.
 * @param {Paper} paper
 * @param {boolean} barcoded It may have a barcode drawn on it, which no words should cover.
 */
export function foldsOver(paper, barcoded) {
  if (!paper.cover) return [];
  const { back, spine, front, barcode } = paper.cover;
  const hinged = hingeOf(paper.cover) > 0;
  const folds = [spine[0], spine[0] + spine[2], ...(hinged ? [back[2], front[0]] : [])];
  /** @type {(box: Box, name: string, note?: string) => HTMLElement} */
  const label = ([left, , width], name, note) =>
    layOver(h("p", { class: "cover-part" }, h("b", {}, name), note && " ", note), [left, 0, width, 0], paper);
  return [
    drawingOver(paper, "page-folds", guideLine("fold", folds.map((x) => `M${x} 0V${paper.height}`).join(""))),
    label(back, "Back"),
    label(
      spine,
      hinged ? "Spine and hinges" : "Spine",
      `${hinged ? "Spine " : ""}${inInches(spine[2])} (${inMillimetres(spine[2])})`,
    ),
    label(front, "Front"),
    barcode[2] > 0 &&
      !barcoded &&
      layOver(h("p", { class: "barcode-place" }, "Left blank for the barcode"), barcode, paper),
  ];
}
