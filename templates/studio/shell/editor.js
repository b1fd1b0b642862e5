// The screen on which a recipe is edited: settings at the side, and its pages beside them.
import { settingsPanel } from "../form/settings.js";
import { downloadButton } from "../see/downloads.js";
import { statusBar } from "../see/status.js";
import { viewer } from "../see/viewer.js";
import { speak } from "./dialogs.js";
import { button, fill, h, icon } from "./dom.js";
import { topBar } from "./frame.js";
import { historyButtons } from "./history.js";
import { icons } from "./icons.js";
import { Project } from "./project.js";
import { get } from "./server.js";

/** @param {Project} project */
function savedSign(project) {
  const sign = h("span", { class: "saved" });
  let timer = 0;
  const show = (/** @type {string} */ words) => {
    if (sign.textContent !== words) fill(sign, icon(words === "Not saved" ? icons.error : icons.tick), words);
    sign.dataset.state = words;
    clearTimeout(timer);
    timer = 0;
  };
  project.watch(() => {
    if (project.trouble || project.removed || project.state.missing) show("Not saved");
    else if (project.saving) show("Saving…");
    // It waits for the next keystroke, so as not to flicker.
    else if (sign.textContent === "Saving…") timer ||= setTimeout(show, 300, "Saved");
    else show("Saved");
  });
  return sign;
}

/**
 * Why the work is not being saved, and the way out.
 * @param {Project} project
 * @returns {[string, HTMLElement] | []}
 */
function troubleOf(project) {
  const { name, trouble, removed, state } = project;
  if (trouble) return [`Your last change is not saved. ${trouble}`, button({}, project.retry, "Try again")];
  const lost = `${name} has been renamed or deleted elsewhere.`;
  if (removed) return [lost, h("a", { class: "button", href: "#/" }, "See your work")];
  return state.missing ? [lost, button({}, () => project.setText(project.state.text), "Save it here again")] : [];
}

/** @param {Project} project */
function troubleBanner(project) {
  const banner = h("div", { class: "banner", role: "alert" });
  let shown = "";
  project.watch(() => {
    const [words = "", remedy] = troubleOf(project);
    if (words === shown) return;
    shown = words;
    if (banner.matches(":focus-within")) document.querySelector("h1")?.focus();
    fill(banner, ...(words ? [icon(icons.error), h("span", {}, words), remedy] : []));
  });
  return banner;
}

/** @param {Project} project */
function undoButtons(project) {
  const history = {
    undo: async () => (await project.undo()) && speak("Undone"),
    redo: async () => (await project.redo()) && speak("Redone"),
  };
  // Every field saves as it is typed in, so the recipe's history serves in place of the field's own.
  const { buttons, offer } = historyButtons(history, project.signal, ".pager input");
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
    h("span", { class: "spacer" }),
    savedSign(project),
    ...undoButtons(project),
    downloadButton(project, settings.reveal),
  );
  project.watch(() => {
    const title = project.survey?.title ?? String(project.value(["title"]) || project.name);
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
