import { h } from "../shell/dom.js";

/** @import { Viewer } from "../see/viewer.js" */
/** @import { Project } from "../shell/project.js" */
/** @import { Mistake } from "../types.js" */

/**
 * `reveal` shows a mistake at its field.
 * @param {Project} project
 * @param {Viewer} _viewer
 * @returns {Promise<{ element: HTMLElement, reveal: (mistake: Mistake) => void }>}
 */
export async function settingsPanel(project, _viewer) {
  return { element: h("section", { "aria-label": "Settings" }, project.name), reveal() {} };
}
