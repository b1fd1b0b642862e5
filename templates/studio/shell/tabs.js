import { button, h, newId, setAttributes } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ id: string, label: Child[], panel: () => HTMLElement }} Tab A panel is made when it is first shown. */

/** A row or column of tabs and their panels, which the arrow keys move through. */
export class Tabs {
  /** @type {Map<string, { tab: Tab, handle: HTMLElement, panel: HTMLElement }>} */
  #all = new Map();
  chosen = "";
  panels = h("div", { class: "tab-panels" });

  /**
   * @param {{ label: string, class: string, upright?: boolean, onChoice?: (id: string) => void }} options
   * @param {Tab[]} tabs
   */
  constructor(options, tabs) {
    this.onChoice = options.onChoice;
    this.list = h("div", {
      role: "tablist",
      class: options.class,
      "aria-label": options.label,
      "aria-orientation": options.upright ? "vertical" : "horizontal",
      onkeydown: (event) => this.#move(event),
    });
    for (const tab of tabs) {
      const id = newId();
      const own = { role: "tab", class: "tab", id, "aria-controls": `${id}-panel` };
      const handle = button(own, () => this.choose(tab.id), ...tab.label);
      const panel = h("div", { role: "tabpanel", id: `${id}-panel`, "aria-labelledby": id });
      this.#all.set(tab.id, { tab, handle, panel });
      this.list.append(handle);
      this.panels.append(panel);
    }
    this.choose(tabs[0].id);
  }

  /** @param {string} id */
  choose(id) {
    if (!this.#all.has(id) || id === this.chosen) return;
    const first = this.chosen === "";
    this.chosen = id;
    for (const [its, { tab, handle, panel }] of this.#all) {
      setAttributes(handle, { "aria-selected": its === id, tabindex: its === id ? 0 : -1 });
      panel.hidden = its !== id;
      if (its === id && !panel.firstChild) panel.append(tab.panel());
    }
    if (!first) this.onChoice?.(id);
  }

  /**
   * Shows only the tabs that apply, and leaves the chosen one if it does not.
   * @param {(id: string) => boolean} applies
   */
  offer(applies) {
    for (const [id, { handle }] of this.#all) handle.hidden = !applies(id);
    if (!applies(this.chosen)) this.choose([...this.#all.keys()].find(applies) ?? "");
  }

  /** @param {string} id */
  handleOf(id) {
    return this.#all.get(id)?.handle;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const ids = [...this.#all].filter(([, { handle }]) => !handle.hidden).map(([id]) => id);
    const at = ids.indexOf(this.chosen);
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    this.choose(ids.at(targets[event.key] % ids.length) ?? "");
    this.handleOf(this.chosen)?.focus();
  }
}
