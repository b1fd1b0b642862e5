// The screen on which a recipe is edited: settings at the side, and its pages beside them.
import { settingsPanel } from "../form/settings.js";
import { downloadButton } from "../see/downloads.js";
import { statusBar } from "../see/status.js";
import { viewer } from "../see/viewer.js";
import { button, fill, h, icon } from "./dom.js";
import { topBar } from "./frame.js";
import { historyButtons } from "./history.js";
import { icons } from "./icons.js";
import { Project } from "./project.js";
import { get } from "./server.js";

/** @param {Project} project */
function savedSign(project) {
  const sign = h("span", { class: "saved" });
  project.watch(() => {
    const words = project.trouble || project.state.missing ? "Not saved" : project.saving ? "Saving…" : "Saved";
    if (sign.textContent !== words) fill(sign, icon(words === "Not saved" ? icons.error : icons.tick), words);
    sign.dataset.state = words;
  });
  return sign;
}

/** @param {Project} project */
function troubleBanner(project) {
  const banner = h("div", { class: "banner", role: "alert" });
  let shown = "";
  project.watch(() => {
    const { missing, text } = project.state;
    const words = project.trouble
      ? `Your last change is not saved. ${project.trouble}`
      : missing
        ? `${project.name} has been moved or deleted outside this tab.`
        : "";
    if (words === shown) return;
    shown = words;
    const remedy = project.trouble
      ? button({}, () => project.retry(), "Try again")
      : button({}, () => project.setText(text), "Save it here again");
    fill(banner, ...(words ? [icon(icons.error), h("span", {}, words), remedy] : []));
  });
  return banner;
}

/** @param {Project} project */
function undoButtons(project) {
  // Every field saves as it is typed in, so the recipe's history serves in place of the field's own.
  const { buttons, offer } = historyButtons(project, project.signal);
  project.watch(() => offer(project.state.canUndo, project.state.canRedo));
  return buttons;
}

/**
 * @param {string} encodedName
 * @param {AbortSignal} signal
 */
export async function editorScreen(encodedName, signal) {
  const project = new Project(await get("state", { recipe: decodeURIComponent(encodedName) }, signal), signal);
  const view = viewer(project);
  const settings = await settingsPanel(project, view);
  const bar = topBar(
    project.name,
    savedSign(project),
    h("span", { class: "spacer" }),
    ...undoButtons(project),
    downloadButton(project, settings.reveal),
  );
  project.watch(() => {
    const title = project.survey?.title ?? project.name;
    const heading = /** @type {HTMLElement} */ (bar.querySelector("h1"));
    if (heading.textContent === title) return;
    heading.textContent = title;
    document.title = `${title} – cagepress`;
  });
  return h(
    "div",
    { class: "editor" },
    bar,
    h("main", {}, troubleBanner(project), settings.element, view.element),
    statusBar(project, settings.reveal),
  );
}
