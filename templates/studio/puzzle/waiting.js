// What stands in for something that is slow to come, or has failed to.
import { button, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { sentenceOf } from "../shell/server.js";

/**
 * It fades in late, so that quick work shows nothing.
 * @param {string} words
 * @param {() => unknown} [cancel]
 */
export function waiting(words, cancel) {
  const stop = cancel && button({ class: "button small" }, cancel, "Cancel");
  return h("div", { class: "puzzle-waiting" }, h("span", { class: "puzzle-spinner" }), words, stop);
}

/**
 * @param {unknown} error
 * @param {() => unknown} [retry]
 */
export function failed(error, retry) {
  const again = retry && button({ class: "button small" }, retry, "Try again");
  return h("div", { class: "puzzle-failed", role: "alert" }, icon(icons.error), h("p", {}, sentenceOf(error)), again);
}
