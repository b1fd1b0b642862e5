import { h, icon } from "./dom.js";
import { icons } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * The bar across the top of every screen but the first. It also names the browser's tab.
 * @param {string} title
 * @param {Child[]} children
 */
export function topBar(title, ...children) {
  document.title = `${title} – cagepress`;
  const home = h(
    "a",
    { class: "button quiet home", href: "#/", "aria-label": "Back to your work", title: "Back to your work" },
    icon(icons.back),
    h("img", { src: "icon.svg", alt: "", width: 26, height: 26 }),
  );
  return h("header", { class: "top-bar" }, home, h("h1", {}, title), ...children);
}

/**
 * Where the editor for a recipe is.
 * @param {string} name
 */
export const editorAddress = (name) => `#/edit/${encodeURIComponent(name)}`;
