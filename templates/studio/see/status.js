import { h } from "../shell/dom.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Mistake } from "../types.js" */

/**
 * @param {Project} project
 * @param {(mistake: Mistake) => void} _reveal
 */
export function statusBar(project, _reveal) {
  return h("footer", {}, project.name);
}
