// The settings of a recipe: a rail of sections, and the fields of the one that is chosen.
import { button, fill, h, icon, setAttributes } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { Tabs } from "../shell/tabs.js";
import { finder } from "./find.js";
import { formOf, loadCatalogue } from "./form.js";
import { mistakeNotices } from "./notices.js";
import { pathOf, placesOf } from "./places.js";
import { sectionFields } from "./section.js";
import { partShowing, planFor, sectionOf, sections } from "./sections.js";
import { recipeText } from "./text.js";
import { useOf } from "./usual.js";

/** @import { Viewer } from "../see/viewer.js" */
/** @import { Project } from "../shell/project.js" */
/** @import { Mistake, Path } from "../types.js" */
/** @import { Form } from "./field.js" */

class Settings {
  /** What each section's fields are put in, when it is first chosen. @type {Record<string, HTMLElement>} */
  #holders = Object.fromEntries(Object.keys(sections).map((id) => [id, h("div", { class: "section" })]));
  #built = new AbortController();

  /**
   * @param {Project} project
   * @param {Form} form
   */
  constructor(project, form) {
    this.project = project;
    this.form = form;
    this.use = useOf(project.state.values);
    this.plan = planFor(form, this.use);
    this.text = recipeText(project);
    this.finder = finder(form, () => this, this.goTo);
    this.tabs = new Tabs({ label: "Settings", class: "rail", upright: true, onChoice: this.#chosen }, [
      ...Object.entries(sections).map(([id, section]) => ({
        id,
        label: [icon(section.icon), section.name],
        panel: () => this.#holders[id],
      })),
      { id: "recipe", label: [icon(icons.code), "Recipe"], panel: () => this.text.element },
    ]);
    this.tabs.list.addEventListener("click", this.finder.clear);
    this.notices = mistakeNotices(project, this.reveal, () => this.tabs.handleOf(this.tabs.chosen)?.focus());
    this.broken = h(
      "div",
      { class: "unreadable" },
      h("h2", {}, "The recipe cannot be read"),
      h("p", {}, "There is a slip in its text. Mend that, or undo your last change, and the settings will be back."),
      button({ class: "button primary" }, () => this.reveal(project.state.mistakes[0]), "Show me where"),
    );
    const { top, foot, voice } = this.notices;
    this.scroller = h("div", { class: "scroller" }, this.finder.results, top, this.broken, this.tabs.panels);
    const panel = h("div", { class: "panel" }, this.finder.element, this.scroller, foot, voice);
    this.element = h("section", { class: "settings", "aria-label": "Settings" }, this.tabs.list, panel);
    this.scroller.addEventListener("input", ({ target }) => {
      const key = /** @type {Element} */ (target).closest("[data-scope=book]")?.getAttribute("data-key");
      const part = partShowing[key ?? ""];
      if (part) form.viewer?.show({ part });
    });
    if (!project.state.values) this.tabs.choose("recipe");
    project.watch(() => this.#follow());
  }

  /** Shows a mistake at its field, or else in the text. @param {Mistake} [mistake] */
  reveal = (mistake) => {
    const path = mistake && pathOf(mistake);
    if (path && this.project.state.values && sectionOf(this.plan, path[0])) return this.goTo(path);
    this.finder.clear();
    this.tabs.choose("recipe");
    if (mistake) this.text.goTo(mistake);
  };

  /** @param {Path} path */
  goTo = (path) => {
    this.finder.clear();
    this.tabs.choose(sectionOf(this.plan, path[0]) ?? "");
    const place = placesOf(this.project)?.unfold(path);
    if (!place) return;
    place.focus();
    const tall = place.element.offsetHeight > this.scroller.clientHeight;
    place.element.scrollIntoView({ block: tall ? "start" : "center" });
    place.element.classList.add("sought");
    setTimeout(() => place.element.classList.remove("sought"), 1600);
  };

  #chosen = (/** @type {string} */ id) => {
    this.finder.clear();
    this.#follow();
    this.scroller.scrollTop = 0;
    const covered = id === "title" && this.project.survey?.documents.some(({ role }) => role === "cover");
    if (sections[id]) this.form.viewer?.show(covered ? "cover" : sections[id].shows);
  };

  #follow() {
    const { values } = this.project.state;
    const id = this.tabs.chosen;
    // A column does not turn into a book just because its dates are being retyped.
    const inDoubt = !values || (useOf(values) === "book" && !("chapters" in values) && id !== "recipe");
    if (!inDoubt && useOf(values) !== this.use) {
      this.use = useOf(values);
      this.plan = planFor(this.form, this.use);
      this.#built.abort();
      this.#built = new AbortController();
      for (const holder of Object.values(this.#holders)) fill(holder);
    }
    this.tabs.offer((one) => one === "recipe" || one in this.plan);
    if (this.tabs.chosen !== id) return;
    if (values && id in this.plan && !this.#holders[id].firstChild) this.#build(id);
    this.element.dataset.section = id;
    this.broken.hidden = Boolean(values) || id === "recipe";
    this.tabs.panels.hidden = !this.broken.hidden;
    this.finder.element.hidden = !values || id === "recipe";
    this.#mark();
  }

  /** @param {string} id */
  #build(id) {
    const form = { ...this.form, signal: AbortSignal.any([this.form.signal, this.#built.signal]) };
    const ids = Object.keys(sections).filter((one) => one in this.plan);
    const next = ids[ids.indexOf(id) + 1];
    const onward = () => {
      this.tabs.choose(next);
      this.#holders[next].querySelector("h2")?.focus();
    };
    fill(
      this.#holders[id],
      h("h2", { tabindex: -1 }, id === ids[0] ? `Your ${this.use}` : sections[id].name),
      id === ids[0] && h("p", { class: "lead" }, "Change anything, and the pages follow. It is all saved as you go."),
      sectionFields(form, this.use, this.plan[id]),
      next && button({ class: "button next" }, onward, `Next: ${sections[next].name}`, icon(icons.forward)),
    );
  }

  #mark() {
    const { mistakes, values } = this.project.state;
    const homeOf = (/** @type {Mistake} */ { path }) => (values ? sectionOf(this.plan, path?.[0]) : "recipe");
    for (const id of [...Object.keys(sections), "recipe"]) {
      const own = mistakes.filter((mistake) => homeOf(mistake) === id);
      const mark = own.some(({ warning }) => !warning) ? "mistake" : own.length ? "warning" : null;
      const handle = this.tabs.handleOf(id);
      if (handle) setAttributes(handle, { "data-mark": mark, title: mark && `Has a ${mark}` });
    }
    const listed = values && this.tabs.chosen !== "recipe" ? mistakes : [];
    this.notices.show(
      listed.filter((mistake) => !homeOf(mistake)),
      listed.filter((mistake) => !mistake.warning && ![undefined, this.tabs.chosen].includes(homeOf(mistake))),
    );
  }
}

/**
 * `reveal` shows a mistake at its field.
 * @param {Project} project
 * @param {Viewer} viewer
 * @returns {Promise<{ element: HTMLElement, reveal: (mistake: Mistake) => void }>}
 */
export async function settingsPanel(project, viewer) {
  return new Settings(project, formOf(project, await loadCatalogue(), viewer));
}
