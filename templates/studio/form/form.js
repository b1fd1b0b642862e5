// What a set of fields reads and writes: an open recipe, or values that belong to none.
import { valueAt } from "../shell/project.js";
import { get } from "../shell/server.js";

/** @import { Viewer } from "../see/viewer.js" */
/** @import { Project } from "../shell/project.js" */
/** @import { Catalogue, Path, Value, Values } from "../types.js" */
/** @import { Form } from "./field.js" */

/** @type {Catalogue | undefined} */
let catalogue;

/** @returns {Promise<Catalogue>} */
export const loadCatalogue = async () => (catalogue ??= await get("catalogue"));

/** Every key, once the catalogue has been loaded. */
export const knownKeys = () => catalogue?.keys ?? [];

/**
 * @param {Value | undefined} value
 * @returns {value is Values}
 */
export const isMap = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/**
 * A copy of `whole` with another value at `path`, or none.
 * @param {Value | undefined} whole
 * @param {Path} path
 * @param {Value | undefined} value
 * @returns {Value | undefined}
 */
export function changed(whole, [step, ...rest], value) {
  if (step === undefined) return value === "" ? undefined : value;
  const inner = changed(valueAt(whole, [step]), rest, value);
  if (inner === undefined && valueAt(whole, [step]) === undefined) return whole;
  if (Array.isArray(whole) && typeof step === "number") {
    return [...whole.slice(0, step), ...(inner === undefined ? [] : [inner]), ...whole.slice(step + 1)];
  }
  const map = { ...(isMap(whole) ? whole : {}), [step]: inner ?? null };
  if (inner === undefined) delete map[step];
  return map;
}

/**
 * Its `value` is what was last `set`, even before that has been saved.
 * @param {Project} project
 * @param {Catalogue} catalogue
 * @param {Viewer | null} viewer
 * @returns {Form}
 */
export function formOf(project, catalogue, viewer = null, signal = project.signal) {
  /** @type {Set<{ path: Path, value: Value | undefined }>} */
  const unsaved = new Set();
  const events = new EventTarget();
  const announce = () => {
    if (!project.saving && !unsaved.size && project.state.values) events.dispatchEvent(new Event("change"));
  };
  project.watch(announce, signal);
  return {
    catalogue,
    project,
    viewer,
    signal,
    value(path) {
      /** @type {Value | undefined} */
      let values = project.state.values;
      for (const change of unsaved) values = changed(values, change.path, change.value);
      return valueAt(values, path);
    },
    async set(path, value, run) {
      const change = { path, value };
      unsaved.add(change);
      const met = await project.set(path, value, run);
      unsaved.delete(change);
      announce();
      return met;
    },
    watch(listener, until) {
      events.addEventListener("change", listener, { signal: until });
      listener();
    },
  };
}

/**
 * Settings that are kept only on the page.
 * @param {Catalogue} catalogue
 * @param {Values} values Those to start with. `value([])` gives them as they stand.
 * @param {AbortSignal} signal
 * @returns {Form}
 */
export function looseForm(catalogue, values, signal) {
  const events = new EventTarget();
  return {
    catalogue,
    project: null,
    viewer: null,
    signal,
    value: (path) => valueAt(values, path),
    set(path, value) {
      values = /** @type {Values} */ (changed(values, path, value) ?? {});
      events.dispatchEvent(new Event("change"));
    },
    watch(listener, until) {
      events.addEventListener("change", listener, { signal: until });
      listener();
    },
  };
}
