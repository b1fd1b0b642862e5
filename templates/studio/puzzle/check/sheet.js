/** @import { Draft } from "./draft.js" */

const mostSteps = 500;

/** The draft on the grid, with its history. */
export class Sheet {
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  #run = {};
  /** @type {((whole: boolean) => void)[]} */
  #listeners = [];

  /** @param {Draft} draft It is never changed, only replaced. */
  constructor(draft) {
    this.draft = draft;
  }

  /**
   * Calls `listener` now, and after each change. `whole` is false for one that a tool made.
   * @param {(whole: boolean) => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener(true);
  }

  /**
   * @param {(draft: Draft) => unknown} edit Changes a copy.
   * @param {object} run The same for the changes that are undone together.
   */
  change(edit, run = {}) {
    const draft = structuredClone(this.draft);
    edit(draft);
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    // They were written in another puzzle.
    delete draft.entries;
    this.#record(run);
    this.#show(draft, false);
  }

  /** @param {Draft} draft */
  replace(draft) {
    this.#record({});
    this.#show(draft, true);
  }

  undo = () => this.#step(this.past, this.future);
  redo = () => this.#step(this.future, this.past);

  /** @param {object} run */
  #record(run) {
    if (run !== this.#run) this.past = [...this.past.slice(1 - mostSteps), this.draft];
    this.#run = run;
    this.future = [];
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#run = {};
    this.#show(draft, true);
  }

  /** @param {Draft} draft @param {boolean} whole */
  #show(draft, whole) {
    this.draft = draft;
    for (const listener of this.#listeners) listener(whole);
  }
}
