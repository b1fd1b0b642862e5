// Building elements. Words reach the page only as text nodes and attribute values, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/**
 * An attribute that is false or missing is left out. `onclick` and the like are listeners.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} Made
 * @param {Made} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => unknown} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  return h("button", { type: "button", class: "button", ...attributes, onclick: action }, ...children);
}

/**
 * A line drawing on a square of 24, in the colour of the text.
 * @param {string} path
 */
export function icon(path) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: path }));
}

/**
 * A button with a picture and no words.
 * @param {string} label
 * @param {string} path
 * @param {(event: MouseEvent) => unknown} action
 */
export function iconButton(label, path, action) {
  return button({ class: "button quiet square", "aria-label": label, title: label }, action, icon(path));
}

let made = 0;
export const newId = () => `id-${++made}`;

/**
 * "1 page", "1,200 pages".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
