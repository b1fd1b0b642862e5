// Asking the program, and saying so when it has gone.
import { h } from "./dom.js";
import { withoutCommands } from "./hints.js";

/** @import { Mistake } from "../types.js" */
/** @typedef {Record<string, string | number>} Query */

/** A request that was not met. The status is 0 if nothing answered, and 499 if the work was cancelled. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Mistake[]} mistakes
   */
  constructor(status, mistakes = []) {
    super(mistakes[0]?.message ?? "The studio is not answering.");
    this.status = status;
    this.mistakes = mistakes;
  }
}

/**
 * Why something failed, as a sentence or two.
 * @param {unknown} error
 */
export function sentenceOf(error) {
  const parts = [error instanceof Error ? error.message : String(error)];
  const hint = error instanceof Refusal && withoutCommands(error.mistakes[0]?.hint ?? "");
  if (hint) parts.push(hint);
  // A file's name keeps its own first letter.
  const begun = (/** @type {string} */ part) => part.replace(/^[a-z](?!\S*\.\w)/, (letter) => letter.toUpperCase());
  return parts
    .map((part) =>
      begun(part)
        .replace(/[^.?!]$/, "$&.")
        .replace(/`([^`]*)`|(?<=\w)'(?=[st]\b)/g, (_, quoted) => (quoted === undefined ? "’" : `“${quoted}”`)),
    )
    .join(" ");
}

/**
 * @param {string} route
 * @param {Query} query
 */
export function addressOf(route, query = {}) {
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `api/${route}?${pairs.join("&")}`;
}

const farewell = h("p", { id: "farewell" });
const gone = h(
  "dialog",
  {
    class: "dialog",
    role: "alertdialog",
    "aria-labelledby": "gone",
    "aria-describedby": "farewell",
    oncancel: (event) => event.preventDefault(),
  },
  h("h2", { id: "gone" }, "cagepress has stopped"),
  farewell,
  h(
    "p",
    {},
    "You can close this tab. To carry on, open cagepress again, from the menu or with ",
    h("code", {}, "cagepress studio"),
    ".",
  ),
);

/** Each says what would be lost if the page closed now, or "". @type {Set<() => string>} */
export const unsavedWork = new Set();

export function sayGone() {
  if (gone.open) return;
  const unsaved = [...unsavedWork].map((ask) => ask()).join("");
  farewell.textContent = unsaved || "All your changes were saved.";
  document.body.append(gone);
  gone.showModal();
}

/**
 * Throws Refusal unless it is met.
 * @param {string} route
 * @param {Query} query
 * @param {RequestInit} options
 */
export async function request(route, query = {}, options = {}) {
  const response = await fetch(addressOf(route, query), options).catch(() => options.signal?.throwIfAborted());
  // A new run on the same port has another token.
  if (!response || response.status === 403) {
    if (route === "about") sayGone();
    else request("about").catch(() => {});
    throw new Refusal(0);
  }
  gone.close();
  if (!response.ok) throw new Refusal(response.status, (await response.json()).mistakes);
  return response;
}

/**
 * @param {string} route
 * @param {Query} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function get(route, query = {}, signal) {
  return (await request(route, query, { signal })).json();
}

/**
 * @param {string} route
 * @param {Query} query
 * @param {object} body A Blob goes as it is, and anything else as JSON.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function post(route, query = {}, body = {}, signal) {
  const bytes = body instanceof Blob ? body.slice() : JSON.stringify(body);
  return (await request(route, query, { method: "POST", body: bytes, signal })).json();
}

/** Notices the program's end on any screen, and shows it that a tab is still open. */
export function keepInTouch() {
  setInterval(() => request("about").catch(() => {}), 3000);
  addEventListener("beforeunload", (event) => {
    if (!gone.open && [...unsavedWork].some((ask) => ask())) event.preventDefault();
  });
}
