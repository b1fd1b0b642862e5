// Which field shows which mistake, and finding the field for a path.
import { alike } from "../shell/project.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Mistake, Path } from "../types.js" */

/**
 * @typedef {object} Place
 * @property {Path} path
 * @property {HTMLElement} element
 * @property {(mistakes: Mistake[]) => void} show It is called when they change.
 * @property {(path: Path) => void} unfold Brings into view itself, and whatever it has hidden on the way to `path`.
 * @property {() => void} focus
 */
/** @typedef {{ paths: Path[], open: () => void }} Fold Fields that do not exist until it is opened. */

/**
 * @param {Path | null} path
 * @param {Path} start
 */
const beginsWith = (path, start) => path !== null && start.every((step, index) => step === path[index]);

/**
 * Where to mend a mistake: at its own path, or at the one key within that which every remedy sets.
 * @param {Mistake} mistake
 */
export function pathOf({ path, remedies }) {
  const edits = remedies.flatMap((remedy) => remedy.edits);
  const one = edits.every((edit) => edit.op === "set" && alike(edit.path, edits[0].path)) && edits[0]?.path;
  return path && one && beginsWith(one, path) ? one : path;
}

class Places {
  /** @type {Map<Place, Mistake[]>} */
  #places = new Map();
  /** With the messages for which each was last opened. @type {Map<Fold, string[]>} */
  #folds = new Map();
  #due = false;

  /** @param {Project} project */
  constructor(project) {
    this.project = project;
    project.watch(() => this.#soon());
  }

  /**
   * @param {Place} place
   * @param {AbortSignal} signal
   */
  add(place, signal) {
    this.#keep(this.#places, place, signal);
  }

  /**
   * @param {Fold} fold
   * @param {AbortSignal} signal
   */
  addFold(fold, signal) {
    this.#keep(this.#folds, fold, signal);
  }

  /**
   * Opens everything on the way to a path, and gives the deepest field there.
   * @param {Path} path
   */
  unfold(path) {
    for (let depth = 1; depth <= path.length; ++depth) {
      const start = path.slice(0, depth);
      for (const fold of this.#folds.keys()) if (fold.paths.some((own) => alike(own, start))) fold.open();
      for (const place of this.#places.keys()) if (alike(place.path, start)) place.unfold(path);
    }
    this.#share();
    return this.#deepest(path);
  }

  /**
   * @template Item
   * @param {Map<Item, unknown[]>} map
   * @param {Item} item
   * @param {AbortSignal} signal
   */
  #keep(map, item, signal) {
    map.set(item, []);
    const drop = () => {
      map.delete(item);
      this.#soon();
    };
    signal.addEventListener("abort", drop);
    this.#soon();
  }

  #soon() {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#share();
    });
  }

  /** @param {Path | null} path */
  #deepest(path) {
    const isOffered = (/** @type {HTMLElement} */ element) =>
      element.parentElement && !element.parentElement.closest("[hidden]:not([role=tabpanel], .tab-panels)");
    return [...this.#places.keys()]
      .filter((place) => beginsWith(path, place.path) && isOffered(place.element))
      .sort((one, other) => other.path.length - one.path.length)
      .at(0);
  }

  #share() {
    const { mistakes } = this.project.state;
    for (const [fold, before] of this.#folds) {
      const within = mistakes.filter((mistake) => fold.paths.some((own) => beginsWith(pathOf(mistake), own)));
      this.#folds.set(
        fold,
        within.map(({ message }) => message),
      );
      if (within.some(({ message }) => !before.includes(message))) fold.open();
    }
    const homes = mistakes.map((mistake) => this.#deepest(pathOf(mistake)));
    for (const [place, before] of this.#places) {
      const own = mistakes.filter((_, index) => homes[index] === place);
      if (alike(own, before)) continue;
      this.#places.set(place, own);
      place.show(own);
    }
  }
}

/** @type {WeakMap<Project, Places>} */
const all = new WeakMap();

/** @param {Project | null} project */
export function placesOf(project) {
  if (project && !all.has(project)) all.set(project, new Places(project));
  return project && all.get(project);
}
