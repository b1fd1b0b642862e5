import { h } from "../shell/dom.js";
import { fieldsOf } from "./field.js";
import { formOf, loadCatalogue } from "./form.js";

/** @import { Viewer } from "../see/viewer.js" */
/** @import { Project } from "../shell/project.js" */
/** @import { Mistake } from "../types.js" */

/**
 * `reveal` shows a mistake at its field.
 * @param {Project} project
 * @param {Viewer} viewer
 * @returns {Promise<{ element: HTMLElement, reveal: (mistake: Mistake) => void }>}
 */
export async function settingsPanel(project, viewer) {
  const form = formOf(project, await loadCatalogue(), viewer);
  const scope = form.value(["pupils"]) ? "worksheets" : form.value(["dates"]) && !form.value(["from"]) ? "column" : "book";
  const cover = scope === "book" && fieldsOf(form, "cover", ["cover"]);
  const element = h("section", { class: "settings", "aria-label": "Settings" }, fieldsOf(form, scope, []), cover);
  return { element, reveal() {} };
}
