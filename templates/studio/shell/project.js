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

/**
 * Waits for an event, or for the signal.
 * @param {EventTarget} target
 * @param {string} type
 * @param {AbortSignal} [signal]
 */
async function next(target, type, signal) {
  const over = new AbortController();
  await new Promise((resolve) => {
    target.addEventListener(type, resolve, { signal: over.signal });
    signal?.addEventListener("abort", resolve, { signal: over.signal });
  });
  over.abort();
}

/**
 * Asks before a change replaces one that was made elsewhere.
 * @param {string} name The recipe's.
 */
export async function mayOverwrite(name) {
  const words = `${name} has just been changed in another tab or program, and your change would overwrite that one.`;
  return (await ask("Changed elsewhere", words, ["Use mine", "Keep the other"])) === "Use mine";
}

export class Project {
  /** The last good pages, with the number by which to ask for them. @type {(Survey & { id: number }) | null} */
  survey = null;
  /** Why the first order in line could not be saved, or "". */
  trouble = "";
  /** Another tab has renamed or deleted the recipe. */
  removed = false;
  /** @type {(Order & { done: (met: boolean) => void })[]} */
  #orders = [];
  #sent = 0;
  #sending = false;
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
  /** Builds what the user sees, unless `signal` ends the wait for it to be saved. Throws Refusal. */
  build = async (/** @type {AbortSignal} */ signal) => {
    while (this.#orders.length && !this.trouble) await next(this.#events, "change");
    signal.throwIfAborted();
    if (this.trouble) throw new Error(`Your last change is not saved. ${this.trouble}`);
    await this.#tell("build");
  };
  cancel = () => this.#tell("cancel").catch(report);
  resume = () => this.#tell("resume").catch(report);
  /** Tries again to save. */
  retry = () => this.#events.dispatchEvent(new Event("retry"));

  /**
   * The address of something of the last good pages.
   * @param {string} route
   * @param {Query} query
   */
  addressOf(route, query = {}) {
    return addressOf(route, { recipe: this.name, preview: this.survey?.id ?? 0, ...query });
  }

  #unsaved = () => (this.saving ? `Your last change to ${this.name} was not saved. Everything before it was. ` : "");

  /** What comes of it reaches `state` through the watch. @param {string} route */
  #tell(route) {
    return post(route, { recipe: this.name }, { version: this.state.version });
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
      if (this.#sending) this.retry();
      else this.#send();
    });
  }

  async #send() {
    this.#sending = true;
    unsavedWork.add(this.#unsaved);
    this.#announce();
    while (this.#orders.length) {
      const { route, body, done } = this.#orders[0];
      let met = false;
      try {
        if ((route !== "undo" || this.state.canUndo) && (route !== "redo" || this.state.canRedo)) {
          ++this.#sent;
          this.state = await post(route, { recipe: this.name }, { ...body, version: this.state.version });
          met = true;
        }
      } catch (error) {
        const status = error instanceof Refusal ? error.status : 0;
        const unsaved = route === "edit" && [0, 404, 507].includes(status);
        if (!unsaved && status !== 409) report(error);
        else if (await (unsaved ? this.#retried(error) : this.#stillWanted(route))) continue;
        else for (const dropped of this.#orders.splice(1)) dropped.done(false);
      }
      this.#orders.shift();
      this.trouble = "";
      this.#adopt(this.state);
      done(met);
    }
    unsavedWork.delete(this.#unsaved);
    this.#sending = false;
  }

  /**
   * Holds a change that could not be saved until it is to be tried again. Once the editor is left, it has to ask.
   * @param {unknown} error
   */
  async #retried(error) {
    this.trouble = sentenceOf(error);
    this.#announce();
    if (!this.signal.aborted) await next(this.#events, "retry", this.signal);
    if (!this.signal.aborted) return true;
    const words = `Your last change to ${this.name} is not saved. ${this.trouble}`;
    return (await ask("Not saved", words, ["Discard it", "Try again"])) === "Try again";
  }

  /**
   * Catches up with a change from elsewhere, which the orders had not seen. They go ahead unasked only if that change
   * left their keys alone.
   * @param {string} route The first one's.
   */
  async #stillWanted(route) {
    const before = this.state;
    try {
      this.state = await get("state", { recipe: this.name });
    } catch (error) {
      return route === "edit" && this.#retried(error);
    }
    if (route !== "edit" || this.state.missing) {
      notify(`${this.name} had been changed elsewhere, so nothing was done.`);
      return false;
    }
    /** @param {Edit} edit */
    const untouched = ({ path: [key] }) => alike(valueAt(before.values, [key]), this.value([key]));
    return this.#orders.every(({ body }) => body.edits?.every(untouched)) || mayOverwrite(this.name);
  }

  async #watch() {
    while (!this.signal.aborted) {
      // A browser allows few connections, so only the tabs in view hold one.
      if (document.hidden) await next(document, "visibilitychange", this.signal);
      else if (this.#orders.length) await next(this.#events, "change", this.signal);
      else await this.#look();
    }
  }

  async #look() {
    const sent = this.#sent;
    try {
      // A recipe that comes back counts its serials afresh.
      const query = { recipe: this.name, ...(!this.removed && { known: this.state.serial }) };
      const state = await get("state", query, this.signal);
      if (!state.name || sent !== this.#sent) return;
      if (state.version !== this.state.version && !state.missing) notify(`${this.name} was changed elsewhere.`);
      this.removed = false;
      this.#adopt(state);
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) {
        this.removed = true;
        this.#announce();
      } else {
        report(error);
      }
      await pause(1000);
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
