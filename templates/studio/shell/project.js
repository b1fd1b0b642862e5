// An open recipe: its latest state, and the changes on their way to the disk.
import { ask, notify, report } from "./dialogs.js";
import { Refusal, addressOf, get, post, sentenceOf, unsavedWork } from "./server.js";

/** @import { Edit, Path, State, Survey, Value } from "../types.js" */
/** @import { Query } from "./server.js" */
/** @typedef {{ route: string, body: { edits?: Edit[], text?: string, run?: string, slots?: string[] } }} Order */

/**
 * @param {Value | undefined} values
 * @param {Path} path
 * @returns {Value | undefined}
 */
export function valueAt(values, path) {
  return path.reduce(
    (/** @type {any} */ value, step) =>
      value && typeof value === "object" && Object.hasOwn(value, step) ? value[step] : undefined,
    values,
  );
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Project {
  /** The last good pages, with the number by which to ask for them. @type {(Survey & { id: number }) | null} */
  survey = null;
  /** Why the first order in line could not be saved, or "". */
  trouble = "";
  /** @type {(Order & { done: (met: boolean) => void })[]} */
  #orders = [];
  #sent = 0;
  #surveying = false;
  #events = new EventTarget();

  /**
   * @param {State} state
   * @param {AbortSignal} signal Ends the watch for changes. What is on its way is still saved.
   */
  constructor(state, signal) {
    this.state = state;
    this.name = state.name;
    this.signal = signal;
    unsavedWork.add(this.#unsaved);
    this.#adopt(state);
    this.#watch();
  }

  /** Whether a change is yet to reach the disk. Until it has, `state` is older than what the user sees. */
  get saving() {
    return this.#orders.some(({ route }) => route === "edit");
  }

  /**
   * Calls `listener` now, and after each change of the state or the survey.
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  watch(listener, signal = this.signal) {
    this.#events.addEventListener("change", listener, { signal });
    listener();
  }

  /** @param {Path} path */
  value(path) {
    return valueAt(this.state.values, path);
  }

  /**
   * Each of the orders says whether it was met. If it was not, the user has been told why.
   * @param {Edit[]} edits One step of undo.
   * @param {string} run The same for the keystrokes that are undone together.
   */
  edit(edits, run = "") {
    return this.#order({ route: "edit", body: { edits, run } });
  }

  /**
   * @param {Path} path
   * @param {Value | undefined} value Nothing, or no text, leaves the key to its default.
   * @param {string} run
   */
  set(path, value, run = "") {
    const none = value === undefined || value === "";
    return this.edit([none ? { op: "remove", path } : { op: "set", path, value }], run);
  }

  /**
   * @param {string} text
   * @param {string} run
   */
  setText(text, run = "") {
    return this.#order({ route: "edit", body: { text, run } });
  }

  undo = () => this.#order({ route: "undo", body: {} });
  redo = () => this.#order({ route: "redo", body: {} });
  /** With no slots, it removes the lock. @param {string[]} slots */
  replace = (slots) => this.#order({ route: "replace", body: { slots } });
  /** Fills `state.built`. Throws Refusal. */
  build = async () => {
    while (this.saving && !this.trouble) await pause(20);
    await this.#tell("build");
  };
  cancel = () => this.#tell("cancel").catch(report);
  resume = () => this.#tell("resume").catch(report);

  /** Tries again to save. */
  retry() {
    if (!this.trouble) return;
    this.trouble = "";
    this.#send();
  }

  /**
   * The address of something of the last good pages.
   * @param {string} route
   * @param {Query} query
   */
  addressOf(route, query = {}) {
    return addressOf(route, { recipe: this.name, preview: this.survey?.id ?? 0, ...query });
  }

  #unsaved = () => (this.saving ? `Your last change to ${this.name} was not saved. Everything before it was. ` : "");

  /** @param {string} route */
  async #tell(route) {
    const sent = this.#sent;
    const state = await post(route, { recipe: this.name }, { version: this.state.version });
    if (sent === this.#sent && !this.#orders.length && state.serial > this.state.serial) this.#adopt(state);
  }

  /**
   * @param {Order} order
   * @returns {Promise<boolean>}
   */
  #order(order) {
    return new Promise((done) => {
      // A later keystroke takes the place of one that is still waiting.
      const last = this.#orders.length > 1 ? this.#orders.at(-1) : undefined;
      if (order.body.run && last?.body.run === order.body.run) this.#orders.pop()?.done(true);
      this.#orders.push({ ...order, done });
      if (this.#orders.length === 1) this.#send();
      else this.retry();
    });
  }

  async #send() {
    this.#announce();
    while (this.#orders.length) {
      const order = this.#orders[0];
      let met = false;
      try {
        ++this.#sent;
        this.state = await post(order.route, { recipe: this.name }, { ...order.body, version: this.state.version });
        met = true;
      } catch (error) {
        const status = error instanceof Refusal ? error.status : -1;
        if (order.route === "edit" && (status === 0 || status === 507)) {
          this.trouble = sentenceOf(error);
          return this.#announce();
        }
        if (status !== 409) report(error);
        else if (await this.#stillWanted(order).catch(() => false)) continue;
        else for (const dropped of this.#orders.splice(1)) dropped.done(false);
      }
      this.#orders.shift();
      this.#adopt(this.state);
      order.done(met);
    }
  }

  /**
   * Catches up with a change from elsewhere, which the order had not seen. It goes ahead unasked only if that change
   * left its keys alone.
   * @param {Order} order
   */
  async #stillWanted({ route, body }) {
    const before = this.state;
    this.state = await get("state", { recipe: this.name });
    if (route !== "edit" || this.state.missing) {
      notify(`${this.name} had been changed elsewhere, so nothing was done.`);
      return false;
    }
    /** @param {Edit} edit */
    const untouched = ({ path: [key] }) => alike(valueAt(before.values, [key]), this.value([key]));
    if (this.#orders.every((order) => order.body.edits?.every(untouched))) return true;
    const words = `${this.name} has just been changed in another tab or program, and your change would replace ${
      body.edits ? "part of that" : "that"
    }.`;
    return (await ask("Changed elsewhere", words, ["Use mine", "Keep the other"])) === "Use mine";
  }

  async #watch() {
    while (!this.signal.aborted) {
      // A browser allows few connections, so only the tabs in view hold one.
      if (document.hidden || this.#orders.length) {
        await new Promise((resolve) => {
          for (const target of [document, this.#events]) {
            target.addEventListener(target === document ? "visibilitychange" : "change", resolve, { once: true });
          }
        });
        continue;
      }
      const sent = this.#sent;
      try {
        const state = await get("state", { recipe: this.name, known: this.state.serial }, this.signal);
        if (!state.name || sent !== this.#sent) continue;
        if (state.version !== this.state.version && !state.missing) notify(`${this.name} was changed elsewhere.`);
        this.#adopt(state);
      } catch (error) {
        report(error);
        await pause(2000);
      }
    }
  }

  /** @param {State} state */
  #adopt(state) {
    this.state = state;
    this.#announce();
    this.#catchUp();
  }

  async #catchUp() {
    const id = this.state.preview;
    if (id === null || id === this.survey?.id || this.#surveying) return;
    this.#surveying = true;
    const survey = await get("survey", { recipe: this.name, preview: id }).catch(() => null);
    this.#surveying = false;
    if (survey) this.survey = { ...survey, id };
    if (survey) this.#announce();
    if (id !== this.state.preview) this.#catchUp();
  }

  #announce() {
    this.#events.dispatchEvent(new Event("change"));
  }
}
