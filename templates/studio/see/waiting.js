// What the viewer says when it has no pages, or only old ones.
import { button, fill, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { progressMeter } from "./progress.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Project } from "../shell/project.js" */
/** @import { State } from "../types.js" */

/** @param {State} state */
const isMistaken = ({ mistakes }) => mistakes.some(({ warning }) => !warning);

/**
 * Words beneath a drawing of a blank book.
 * @param {string} title
 * @param {Child[]} children
 */
export function emptyDesk(title, ...children) {
  const book = h("div", { class: "blank-book" }, h("span"), h("span"));
  return h("div", { class: "empty-desk" }, book, h("h2", {}, title), ...children);
}

/** Stands in for the pages until there are any. @param {Project} project */
export function firstWait(project) {
  const meter = progressMeter();
  const screens = {
    working: emptyDesk("Making your pages", meter.element),
    mistaken: emptyDesk(
      "No pages yet",
      h("p", {}, "They will appear here as soon as the mistake in the settings is mended."),
    ),
    paused: emptyDesk("Stopped", h("p", {}, "The pages were not finished."), button({}, project.resume, "Carry on")),
  };
  screens.working.classList.add("working");
  const element = h("div", { class: "first-wait" }, ...Object.values(screens));
  project.watch(() => {
    const { state, survey } = project;
    element.hidden = survey !== null;
    const stuck = isMistaken(state) && state.preview === null && !state.working?.total;
    const now = state.paused ? "paused" : stuck ? "mistaken" : "working";
    if (now !== "paused" && screens.paused.matches(":focus-within")) document.querySelector("h1")?.focus();
    for (const [name, screen] of Object.entries(screens)) screen.hidden = name !== now;
    if (now === "working") meter.show(state.working ?? { stage: "Laying out pages", done: 0, total: 0 });
  });
  return element;
}

/** Its style keeps it back for a moment, so it does not blink at each keystroke. @param {Project} project */
export function outdatedSign(project) {
  const sign = h("div", { class: "outdated-sign" });
  project.watch(() => {
    const { state, survey } = project;
    const held = state.paused ? "the work was stopped" : isMistaken(state) ? "there is a mistake to mend" : "";
    const words = !survey || state.current || !held ? "" : `Out of date: ${held}`;
    if (sign.textContent !== words) fill(sign, words && h("p", {}, icon(icons.warning), words));
  });
  return sign;
}
