// Small pictures, fetched two at a time as they come into view, so that other requests never wait behind them.
import { h } from "../shell/dom.js";
import { addressOf, post, Refusal, request } from "../shell/server.js";

/** @import { Query } from "../shell/server.js" */

/**
 * @typedef {object} Wanted
 * @property {string} route
 * @property {Query} query
 * @property {boolean} [changes] It is asked for again on each visit, and the last is shown meanwhile.
 * @property {(error: unknown) => void} [onFailure]
 */

/** What has been fetched, by its address. It outlasts the screen. @type {Map<string, string>} */
const fetched = new Map();

export class Pictures {
  /** In order of asking. @type {Map<Element, Wanted>} */
  #wanted = new Map();
  /** @type {Set<Element>} */
  #inView = new Set();
  #fetching = 0;
  #watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) this.#inView[isIntersecting ? "add" : "delete"](target);
      this.#next();
    },
    { rootMargin: "200px" },
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    signal.addEventListener("abort", () => {
      this.#watcher.disconnect();
      this.#wanted.clear();
      post("leave-shelf").catch(() => {});
    });
  }

  /**
   * A blank sheet that becomes the picture. Its `data-state` is waiting, shown or failed.
   * @param {string} look A class.
   * @param {Wanted} wanted
   */
  sheet(look, wanted) {
    const known = fetched.get(addressOf(wanted.route, wanted.query));
    const image = known && h("img", { src: known, alt: "" });
    const sheet = h("span", { class: `portrait ${look}`, "data-state": known ? "shown" : "waiting" }, image);
    if (known && !wanted.changes) return sheet;
    this.#wanted.set(sheet, wanted);
    this.#watcher.observe(sheet);
    return sheet;
  }

  #next() {
    for (const [sheet, wanted] of this.#wanted) {
      if (this.#fetching === 2) return;
      if (!this.#inView.has(sheet) || !sheet.isConnected) continue;
      this.#wanted.delete(sheet);
      ++this.#fetching;
      this.#fetch(sheet, wanted).finally(() => {
        --this.#fetching;
        this.#next();
      });
    }
  }

  /**
   * @param {Element} sheet
   * @param {Wanted} wanted
   */
  async #fetch(sheet, wanted) {
    const address = addressOf(wanted.route, wanted.query);
    const former = fetched.get(address);
    try {
      const response = await request(wanted.route, wanted.query, { signal: this.signal });
      const image = h("img", { src: URL.createObjectURL(await response.blob()), alt: "", draggable: "false" });
      await image.decode();
      fetched.set(address, image.src);
      sheet.replaceChildren(image);
      sheet.setAttribute("data-state", "shown");
    } catch (error) {
      if (this.signal.aborted) return;
      // Another tab has left this screen, which calls off all such work.
      if (error instanceof Refusal && error.status === 499) return void this.#wanted.set(sheet, wanted);
      fetched.delete(address);
      sheet.replaceChildren();
      sheet.setAttribute("data-state", "failed");
      wanted.onFailure?.(error);
    }
    this.#watcher.unobserve(sheet);
    if (former) URL.revokeObjectURL(former);
  }
}
