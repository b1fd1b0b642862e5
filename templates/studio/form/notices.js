// The mistakes that no field in view can show, and saying aloud those that are new.
import { button, counted, fill, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { alike } from "../shell/project.js";
import { messageOf, mistakeCard } from "./mistakes.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Mistake } from "../types.js" */

/**
 * @param {Project} project
 * @param {(mistake: Mistake) => void} reveal
 * @param {() => void} refocus For when a button goes while it has the focus.
 */
export function mistakeNotices(project, reveal, refocus) {
  const top = h("div", { class: "mistakes" });
  const foot = h("div", { class: "elsewhere" });
  const voice = h("div", { class: "unseen", "aria-live": "polite" });
  /** @type {Map<HTMLElement, unknown>} */
  const drawn = new Map();
  /**
   * @param {HTMLElement} element
   * @param {Mistake[]} mistakes
   * @param {() => HTMLElement[]} draw
   */
  const redraw = (element, mistakes, draw) => {
    if (alike(drawn.get(element), mistakes)) return;
    drawn.set(element, mistakes);
    if (element.matches(":focus-within")) refocus();
    fill(element, ...(mistakes.length ? draw() : []));
  };
  const card = (/** @type {Mistake} */ mistake) => {
    const element = mistakeCard(mistake, project);
    if (mistake.line > 0 && mistake.file === project.name) {
      element.lastChild?.appendChild(button({ class: "line-link" }, () => reveal(mistake), "Show it in the recipe"));
    }
    return element;
  };
  const pointer = (/** @type {Mistake[]} */ errors) => {
    const words = errors.length > 1 ? `${counted(errors.length, "mistake")} in other settings` : messageOf(errors[0]);
    return button({}, () => reveal(errors[0]), icon(icons.error), h("span", {}, words), h("b", {}, "Show"));
  };

  /** @type {string[]} */
  let said = [];
  project.watch(() => {
    if (!project.state.settled) return;
    const errors = project.state.mistakes.filter(({ warning }) => !warning).map(messageOf);
    const fresh = errors.filter((message) => !said.includes(message));
    if (fresh.length) voice.textContent = `Mistake: ${fresh.slice(0, 3).join(" ")}`;
    else if (!errors.length) voice.textContent = "";
    said = errors;
  });

  /**
   * @param {Mistake[]} homeless Those that belong to no section.
   * @param {Mistake[]} away The errors of the sections that are not in view.
   */
  const show = (homeless, away) => {
    redraw(top, homeless, () => homeless.map(card));
    redraw(foot, away, () => [pointer(away)]);
  };
  return { top, foot, voice, show };
}
