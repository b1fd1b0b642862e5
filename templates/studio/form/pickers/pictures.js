// Small real pictures, which are fetched only while in view and never ahead of the pages.
import { fill, h } from "../../shell/dom.js";
import { addressOf } from "../../shell/server.js";
import { changed } from "../form.js";

/** @import { Query } from "../../shell/server.js" */
/** @import { Field } from "../field.js" */

/** Milliseconds without a change before a book's samples are made again. */
const quiet = 1500;

/** @typedef {{ key: string, address: () => string }} Wanted */

/**
 * A frame that keeps its old picture until the new one has loaded. A new `key` is a new picture.
 * @param {AbortSignal} signal
 * @param {{ wait?: number, turn?: (load: () => Promise<void>) => Promise<void> }} options
 *   How long to wait for another change before replacing a picture, and what says when to load.
 */
export function livePicture(signal, { wait = 0, turn = (load) => load() } = {}) {
  const element = h("span", { class: "thumb", "data-state": "waiting" });
  /** @type {Wanted} */
  let wanted = { key: "", address: () => "" };
  let [shown, visible, busy, due, timer] = ["", false, false, 0, 0];
  const ripe = () => visible && !signal.aborted && shown !== wanted.key && Date.now() >= due;

  const load = async () => {
    if (!ripe()) return;
    const { key, address } = wanted;
    const image = h("img", { alt: "", draggable: "false", src: address() });
    const loaded = await image.decode().then(
      () => image,
      () => null,
    );
    shown = key;
    if (loaded) fill(element, loaded);
    element.dataset.state = key !== wanted.key ? "waiting" : loaded ? "shown" : "failed";
  };

  const consider = async () => {
    clearTimeout(timer);
    if (Date.now() < due) timer = setTimeout(consider, due - Date.now() + 1);
    if (busy || !ripe()) return;
    busy = true;
    await turn(load);
    busy = false;
    consider();
  };

  const observer = new IntersectionObserver((entries) => {
    visible = entries[entries.length - 1].isIntersecting;
    consider();
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());

  /** @param {Wanted} next */
  const show = (next) => {
    if (next.key === wanted.key) return;
    wanted = next;
    due = shown ? Date.now() + wait : 0;
    element.dataset.state = next.key !== shown ? "waiting" : element.firstChild ? "shown" : "failed";
    consider();
  };
  return { element, show };
}

/**
 * One puzzle, which is always the same for the same options of `generate`.
 * @param {Query} options
 * @returns {Wanted}
 */
export function puzzlePicture(options) {
  const given = Object.entries(options).filter(([, value]) => value);
  const address = addressOf("picture", { ...Object.fromEntries(given), seed: 1, format: "svg" });
  return { key: address, address: () => address };
}

/**
 * A frame for one puzzle that never changes.
 * @param {Query} options
 * @param {AbortSignal} signal
 */
export function fixedPicture(options, signal) {
  const frame = livePicture(signal);
  frame.show(puzzlePicture(options));
  return frame.element;
}

let samples = Promise.resolve();

/**
 * The user's own front cover, as it would be with `value` in this field.
 * @param {Field} field
 * @param {string} value
 */
export function coverPicture({ form, path }, value) {
  const { project, signal } = form;
  if (!project) return null;
  const turn = (/** @type {() => Promise<void>} */ load) =>
    (samples = samples.then(async () => {
      while (!signal.aborted && (project.saving || project.state.working))
        await new Promise((wake) => setTimeout(wake, 200));
      await load();
    }));
  const picture = livePicture(signal, { wait: quiet, turn });
  const query = { edits: JSON.stringify([{ op: "set", path, value }]), width: 240 };
  const address = () => addressOf("sample", { ...query, recipe: project.name, v: project.state.version });
  // Choosing one of these pictures changes none of them.
  form.watch(() => picture.show({ key: JSON.stringify(changed(form.value([]), path, value)), address }), signal);
  return picture.element;
}
