// Lengths and papers, in a publisher's words.
import { capitalised } from "../shell/dom.js";

/**
 * @param {number} value
 * @param {number} places
 */
const rounded = (value, places) => String(Number(value.toFixed(places)));

/** @param {number} points */
export const inInches = (points) => `${rounded(points / 72, 3)} in`;

/** @param {number} points */
export const inMillimetres = (points) => `${rounded((points * 25.4) / 72, 1)} mm`;

/**
 * "6 × 9 in (152.4 × 228.6 mm)"
 * @param {{ width: number, height: number }} size
 */
export function inBothUnits({ width, height }) {
  const sides = (/** @type {(points: number) => string} */ unit) => `${parseFloat(unit(width))} × ${unit(height)}`;
  return `${sides(inInches)} (${sides(inMillimetres)})`;
}

/**
 * "6 × 9 in" for `6x9in`, and "A4" for `a4`.
 * @param {string} paper
 */
export const paperWords = (paper) => capitalised(paper.replace(/^([\d.]+)x([\d.]+)/, "$1 × $2 "));

/** The sheets that an office printer takes, on their sides. */
const sheets = { A5: [595, 420], A4: [842, 595], A3: [1191, 842], Letter: [792, 612], Tabloid: [1224, 792] };

/**
 * A sheet by its name, or else by its size.
 * @param {{ width: number, height: number }} size
 */
export function sheetWords(size) {
  const named = Object.entries(sheets).find(([, [x, y]]) => Math.hypot(x - size.width, y - size.height) < 4);
  return named?.[0] ?? inBothUnits(size);
}
