import { h, setAttributes } from "../shell/dom.js";

/** @import { State } from "../types.js" */

/** A bar, and the words for how far some work has got. */
export function progressMeter() {
  const words = h("span");
  const bar = h("progress", { "aria-label": "Progress" });
  return {
    element: h("span", { class: "meter" }, bar, words),
    /** @param {NonNullable<State["working"]>} working */
    show({ stage, done, total }) {
      words.textContent = total
        ? `${stage}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}`
        : `${stage}…`;
      setAttributes(bar, { max: total || null, value: total ? done : null });
    },
  };
}
