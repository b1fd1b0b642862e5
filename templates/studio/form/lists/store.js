// The items of a key that holds a list. A change shows here at once, and then reaches the recipe.
import { changed, isMap } from "../form.js";
import { valueAt } from "../../shell/project.js";
import { asText } from "../typing.js";

/** @import { Edit, Path, Value } from "../../types.js" */
/** @import { Field, Form } from "../field.js" */

/**
 * @typedef {object} Store
 * @property {() => Value[]} items
 * @property {(index: number) => string | number} step What follows the field's path in that of an item.
 * @property {(at: number, items: Value[]) => Promise<unknown>} insert
 * @property {(index: number) => Promise<unknown>} remove
 * @property {(from: number, to: number) => Promise<unknown>} [move] Only if their order matters.
 */

/**
 * A list's items, or a single value as the only one.
 * @param {Value | undefined} value
 */
export const itemsOf = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/**
 * The same, for a key whose items may be typed on one line.
 * @param {Value | undefined} value
 */
export const commaItemsOf = (value) =>
  typeof value === "string" ? value.split(",").flatMap((part) => part.trim() || []) : itemsOf(value);

/**
 * @param {Field} field
 * @param {(value: Value | undefined) => Value[]} read
 * @returns {Required<Store>}
 */
export function listStore(field, read = itemsOf) {
  const { path, form } = field;
  /** As it will be once what is on its way has been saved. @type {Value[]} */
  let ahead = [];
  let saving = 0;
  const items = () => (saving ? ahead : read(field.value()));

  /**
   * Edits keep the comments of a list that is already written out. Any other is written whole.
   * @param {Edit[]} edits
   * @param {(items: Value[]) => unknown} change The same, on a copy.
   */
  async function save(edits, change) {
    const written = saving ? ahead.length : Array.isArray(field.value()) && items().length;
    const next = [...items()];
    change(next);
    ahead = next;
    ++saving;
    try {
      if (written && next.length && form.project) return await form.project.edit(edits);
      return await field.set(next.length ? next : undefined);
    } finally {
      --saving;
    }
  }

  return {
    items,
    step: (index) => index,
    insert(at, added) {
      /** @type {Edit[]} */
      const each = added.map((value, index) => ({ op: "insert", path: [...path, at + index], value }));
      // Each edit reads the whole recipe again, so hundreds are made as one.
      const whole = [...items().slice(0, at), ...added, ...items().slice(at)];
      return save(each.length > 40 ? [{ op: "set", path, value: whole }] : each, (next) =>
        next.splice(at, 0, ...added),
      );
    },
    remove: (index) => save([{ op: "remove", path: [...path, index] }], (next) => next.splice(index, 1)),
    move: (from, to) =>
      save([{ op: "move", path: [...path, from], to }], (next) => next.splice(to, 0, ...next.splice(from, 1))),
  };
}

/**
 * An item as a map. Text stands for the key `short`, as a pupil's name does.
 * @param {Value | undefined} item
 * @param {string} short
 */
export const asMap = (item, short = "") => (isMap(item) ? item : short && item ? { [short]: asText(item) } : {});

/**
 * The form for the fields of an item, which becomes a map when it first needs to.
 * @param {Field} field
 * @param {Store} store
 * @param {number} index
 * @param {AbortSignal} signal
 * @param {string} short
 * @returns {Form}
 */
export function itemForm(field, store, index, signal, short = "") {
  const { form } = field;
  const own = [...field.path, store.step(index)];
  /** @param {Path} path */
  const within = (path) => (own.every((step, at) => path[at] === step) ? path.slice(own.length) : null);
  const listed = () => typeof field.value() === "object";
  const map = () => asMap(listed() ? form.value(own) : store.items()[index], short);
  return {
    ...form,
    signal,
    value(path) {
      const rest = within(path);
      return rest ? valueAt(map(), rest) : form.value(path);
    },
    set(path, value, run) {
      const rest = within(path);
      const next = rest && asMap(changed(map(), rest, value));
      const keys = Object.keys(next ?? {});
      if (!next || (isMap(form.value(own)) && keys.length)) return form.set(path, value, run);
      const brief = keys.join() === short && typeof next[short] === "string";
      const item = brief ? next[short] : next;
      // A keystroke may take the place of the one before, so only those that write the whole item share a run.
      if (listed()) return form.set(own, item, brief ? run : "");
      return field.set(store.items().map((other, at) => (at === index ? item : other)));
    },
  };
}
