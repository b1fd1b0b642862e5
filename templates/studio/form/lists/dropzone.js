// A place to drop files, or to browse for them.
import { button, fill, h, icon } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { say } from "../pickers/choices.js";
import { SORTS, limitsOf, reasonOf, sizeOf, upload } from "./uploads.js";

/** @import { Child } from "../../shell/dom.js" */

/**
 * @typedef {object} Dropping
 * @property {string} sort
 * @property {(names: string[], all: boolean) => unknown} take Gets those that were kept, and whether all were.
 * @property {AbortSignal} signal Ends any upload.
 * @property {boolean} [several]
 * @property {string} [id] For the input that a label names.
 */

/**
 * A sentence after its sign.
 * @param {string} sign
 * @param {string} words
 */
export const signed = (sign, words) => h("p", {}, icon(sign), h("span", {}, words));

/**
 * Lets `zone` take files. Its `status` shows their progress, and why any was refused.
 * @param {HTMLElement} zone
 * @param {Dropping} dropping
 */
export function takeFiles(zone, { sort, take, signal, several = false, id }) {
  const input = h("input", { type: "file", id, multiple: several, hidden: true });
  const progress = h("div", { class: "upload", hidden: true });
  const refusals = h("div", { class: "refusals", role: "alert" });
  /** @param {string} words */
  const refuse = (words) => refusals.append(signed(icons.error, words));
  let sending = new AbortController();
  signal.addEventListener("abort", () => sending.abort());
  limitsOf(sort).then(
    (limits) => (input.accept = Object.keys(limits).join()),
    () => {},
  );

  /** @param {File[]} files */
  async function send(files) {
    sending.abort();
    const own = (sending = new AbortController());
    fill(refusals);
    progress.hidden = true;
    if (files.length > 1 && !several) return refuse("This takes one file. Drop just the one that you want.");
    const words = h("span", { role: "status" });
    const bar = h("progress", { "aria-label": "Adding the file" });
    const cancel = button({ class: "button quiet small" }, () => own.abort(), "Cancel");
    fill(progress, words, cancel, bar);
    // A small file is done before this would be read.
    const slow = setTimeout(() => (progress.hidden = false), 250);
    const names = [];
    for (const file of files) {
      /** @param {number} share */
      const show = (share) => {
        say(words, `${share < 1 ? "Adding" : "Checking"} ${file.name}…`);
        if (share < 1) bar.value = share;
        else bar.removeAttribute("value");
      };
      try {
        show(0);
        names.push(await upload(file, sort, { progress: show, signal: own.signal }));
      } catch (error) {
        if (own.signal.aborted) break;
        const reason = reasonOf(error).replace(/^(“[^”]*”|[^.:]*\.\w+) is /, "It is ");
        refuse(`${file.name} was not added. ${reason}`);
      }
    }
    clearTimeout(slow);
    if (own !== sending) return;
    if (cancel === document.activeElement) zone.querySelector("button")?.focus();
    progress.hidden = true;
    if (names.length && !own.signal.aborted) take(names, names.length === files.length);
  }

  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) send(files);
  });
  zone.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    zone.classList.add("taking-files");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("taking-files"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("taking-files");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    send([...event.dataTransfer.files]);
  });
  return {
    status: h("div", { class: "upload-status" }, input, progress, refusals),
    browse: () => input.click(),
    clear: () => fill(refusals),
  };
}

/**
 * The words and buttons of an empty place for files.
 * @param {string} sort
 * @param {boolean} several
 * @param {() => unknown} browse
 * @param {Child[]} buttons Any beside "Browse".
 */
export function invitation(sort, several, browse, ...buttons) {
  const [one, many, formats] = SORTS[sort];
  const small = h("p", { class: "muted" }, formats);
  limitsOf(sort).then(
    (limits) => small.append(`, up to ${sizeOf(Math.max(...Object.values(limits))).replace(" ", "\u00a0")}`),
    () => {},
  );
  return h(
    "div",
    { class: "dropzone" },
    h("p", {}, icon(icons.upload), `Drop ${several ? many : one} here`),
    small,
    h("div", { class: "list-actions" }, button({ class: "button small" }, browse, "Browse…"), ...buttons),
  );
}

/**
 * @param {Dropping} dropping
 * @param {Child[]} buttons
 */
export function dropZone(dropping, ...buttons) {
  const zone = h("div", { class: "list-stack" });
  const { status, browse } = takeFiles(zone, dropping);
  return fill(zone, invitation(dropping.sort, Boolean(dropping.several), browse, ...buttons), status);
}
