// Small real pictures, which are fetched only while in view and never ahead of the pages.
import { fill, h } from "../../shell/dom.js";
import { addressOf } from "../../shell/server.js";
import { changed } from "../form.js";

/** @import { Query } from "../../shell/server.js" */
/** @import { Field } from "../field.js" */

/** Milliseconds without a change before a book's samples are made again. */
const quiet = 1500;

/** @typedef {{ key: string, addresses: () => string[] }} Wanted The first address that gives a picture is shown. */

/**
 * A frame that keeps its old picture until the new one has loaded. A new `key` is a new picture.
 * @param {AbortSignal} signal
 * @param {{ wait?: number, turn?: (load: () => Promise<void>) => Promise<void> }} options
 *   How long to wait for another change before replacing a picture, and what says when to load.
 */
export function livePicture(signal, { wait = 0, turn = (load) => load() } = {}) {
  const element = h("span", { class: "thumb", "data-state": "waiting" });
  /** @type {Wanted} */
  let wanted = { key: "", addresses: () => [] };
  let [shown, visible, busy, due, timer] = ["", false, false, 0, 0];
  const ripe = () => visible && !signal.aborted && shown !== wanted.key && Date.now() >= due;

  const load = async () => {
    if (!ripe()) return;
    const { key, addresses } = wanted;
    let loaded = null;
    for (const src of addresses()) {
      const image = h("img", { alt: "", draggable: "false", src });
      loaded = await image.decode().then(
        () => image,
        () => null,
      );
      if (loaded) break;
    }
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
  return { key: address, addresses: () => [address] };
}

let samples = Promise.resolve();

/**
 * The user's own work as it would be with `value` in this field: its front cover or its first puzzles.
 * @param {Field} field
 * @param {string} value
 * @param {{ face?: boolean, fallback?: Query }} options `fallback` is a puzzle, for when there are no pages to show.
 */
export function samplePicture(field, value, { face, fallback }) {
  const { project, signal } = field.form;
  const instead = fallback ? puzzlePicture(fallback) : { key: "none", addresses: () => [] };
  const working = () => project && !signal.aborted && (project.saving || project.state.working);
  const turn = (/** @type {() => Promise<void>} */ load) =>
    (samples = samples.then(async () => {
      while (working()) await new Promise((wake) => setTimeout(wake, 200));
      await load();
    }));
  const picture = livePicture(signal, { wait: quiet, turn });
  const sync = () => {
    if (!project) return picture.show(instead);
    const query = {
      recipe: project.name,
      edits: JSON.stringify([{ op: "set", path: field.path, value }]),
      width: 240,
      ...(face && { face: 1 }),
    };
    picture.show({
      // Choosing one of these pictures changes none of them.
      key: JSON.stringify(changed(field.form.value([]), field.path, value)),
      addresses: () => [
        addressOf("sample", { ...query, v: project.state.version }),
        ...(picture.element.firstChild ? [] : instead.addresses()),
      ],
    });
  };
  field.form.watch(sync, signal);
  return picture.element;
}
