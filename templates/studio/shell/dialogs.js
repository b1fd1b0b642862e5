// Dialogs, questions and passing notices.
import { button, fill, h, iconButton, newId } from "./dom.js";
import { icons } from "./icons.js";
import { Refusal, sentenceOf } from "./server.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a dialog, which leaves the page when it closes, as it does on a change of screen.
 * @param {{ title: string, class?: string }} options
 * @param {Child[]} children
 */
export function openDialog(options, ...children) {
  const id = newId();
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: `dialog ${options.class ?? ""}`, "aria-labelledby": id },
    h("div", { class: "dialog-head" }, h("h2", { id }, options.title), iconButton("Close", icons.close, close)),
    ...children,
  );
  addEventListener("hashchange", close);
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * The answer that was chosen, or "" if the dialog was closed. The last is the one that is recommended.
 * @param {string} title
 * @param {Child} words
 * @param {string[]} answers
 * @returns {Promise<string>}
 */
export function ask(title, words, answers) {
  const buttons = answers.map((answer, index) => {
    const last = index === answers.length - 1;
    return button({ class: last ? "button primary" : "button", autofocus: last }, () => dialog.close(answer), answer);
  });
  const dialog = openDialog({ title }, h("p", {}, words), h("div", { class: "actions" }, ...buttons));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/**
 * A sentence at the foot of the window, which screen readers speak. It takes the place of the last.
 * @param {string} sentence
 * @param {{ label: string, action: () => unknown }} [offer]
 */
export function notify(sentence, offer) {
  const accept = () => {
    notice.remove();
    offer?.action();
  };
  /** @type {HTMLElement} */
  const notice = h(
    "div",
    { class: "notice" },
    h("span", {}, sentence),
    offer && button({ class: "button quiet" }, accept, offer.label),
    iconButton("Dismiss", icons.close, () => notice.remove()),
  );
  // A dialog that fills the window has a place of its own for them.
  const place = document.querySelector("dialog[open] .notices") ?? document.getElementById("notices");
  fill(/** @type {Element} */ (place), notice);
  /** @type {() => unknown} */
  const leave = () => (notice.matches(":hover, :focus-within") ? setTimeout(leave, 2000) : notice.remove());
  setTimeout(leave, 4000 + sentence.length * 60 + (offer ? 6000 : 0));
}

/**
 * Says why something failed, unless the user cancelled it or is already being told that the program has gone.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Refusal)) console.error(error);
  else if (error.status === 0 || error.status === 499) return;
  notify(sentenceOf(error));
}
