import { h } from "../shell/dom.js";

/** @import { Project } from "../shell/project.js" */

/**
 * @typedef {object} Viewer
 * @property {HTMLElement} element
 * @property {(what: "cover" | "pages" | "puzzles" | { group: number }) => void} show
 *   Turns to what is being edited: the cover, any pages, a page of puzzles, or a chapter, issue or pupil.
 */

/**
 * @param {Project} project
 * @returns {Viewer}
 */
export function viewer(project) {
  const page = h("img", { alt: "" });
  project.watch(() => project.survey && (page.src = project.addressOf("page", { document: 0, page: 0, width: 400 })));
  return { element: h("section", { "aria-label": "Preview" }, page), show() {} };
}
