// The recipe's own words and pictures.
import { make } from "./dom.js";
import { edition } from "./edition.js";
/** @import { ProseElement } from "./edition.js" */

/** @param {string | number | ProseElement} part @returns {string | HTMLElement} */
function makePart(part) {
  if (typeof part === "string") return part;
  if (typeof part === "number") {
    const { src, width } = edition.pictures[part];
    return make("img", { src, width: String(width), alt: "" });
  }
  const [tag, ...children] = part;
  return make(tag, {}, ...children.map(makePart));
}

/** One element, or none if there are no words. @param {ProseElement[]} prose */
export function makeProse(prose = []) {
  return prose.length > 0 ? [make("div", { class: "prose" }, ...prose.map(makePart))] : [];
}
