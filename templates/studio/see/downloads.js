import { button } from "../shell/dom.js";

/** @import { Project } from "../shell/project.js" */

/** @param {Project} project */
export function downloadButton(project) {
  return button({ class: "button primary" }, project.build, "Download");
}
