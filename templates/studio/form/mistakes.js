import { h } from "../shell/dom.js";

/** @import { Edit, Mistake } from "../types.js" */

/**
 * A mistake in words, with a button for each remedy if there is a way to `apply` one.
 * @param {Mistake} mistake
 * @param {(edits: Edit[]) => unknown} [_apply]
 */
export function mistakeCard(mistake, _apply) {
  return h("div", {}, mistake.message);
}
