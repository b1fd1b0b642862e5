// Dialogs, questions and passing notices.
import { button, fill, h, iconButton, newId } from "./dom.js";
import { icons } from "./icons.js";
import { Refusal, sentenceOf } from "./server.js";

/** @import { Child } from "./dom.js" */

const noticePlace = () => [...document.querySelectorAll("#notices, dialog[open] .notices")].slice(-1)[0];

/**
 * Opens a dialog, which leaves the page when it closes, as it does on a change of screen. Unless something in it has
 * `autofocus`, its heading takes the focus, so that a key which was meant for the page presses nothing.
 * @param {{ title: string, class?: string }} options
 * @param {Child[]} children
 */
export function openDialog(options, ...children) {
  const id = newId();
  const close = () => dialog.close();
  // The page's own are out of reach behind it.
  const notices = h("div", { class: "notices", "aria-live": "polite" });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: `dialog ${options.class ?? ""}`, "aria-labelledby": id },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id, tabindex: -1 }, options.title),
      iconButton("Close", icons.close, close),
    ),
    notices,
    ...children,
  );
  addEventListener("hashchange", close);
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    dialog.remove();
    if (notices.firstChild) fill(noticePlace(), notices.firstChild);
  });
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) dialog.querySelector("h2")?.focus();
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
  const buttons = answers.map((answer) =>
    button({ class: answer === answers.at(-1) ? "button primary" : "button" }, () => dialog.close(answer), answer),
  );
  const question = h("p", { id: newId() }, words);
  const dialog = openDialog({ title }, question, h("div", { class: "actions" }, ...buttons));
  dialog.setAttribute("aria-describedby", question.id);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/**
 * A sentence at the foot of the window, which screen readers speak. It takes the place of the last.
 * @param {string} sentence
 * @param {{ label: string, action: () => unknown }} [offer]
 */
export function notify(sentence, offer) {
  const place = noticePlace();
  // Another tab's typing would otherwise be spoken of at every key.
  if (!offer && place.textContent === sentence) return;
  const dismiss = () => {
    if (notice.matches(":focus-within")) earlier?.focus();
    notice.remove();
  };
  /** Where the focus came from. @type {HTMLElement | null} */
  let earlier = null;
  /** @type {HTMLElement} */
  const notice = h(
    "div",
    { class: "notice", onfocusin: ({ relatedTarget }) => notice.contains(relatedTarget) || (earlier = relatedTarget) },
    h("span", {}, sentence),
    offer && button({ class: "button quiet" }, () => (dismiss(), offer.action()), offer.label),
    iconButton("Dismiss", icons.close, dismiss),
  );
  fill(place, notice);
  /** @type {() => unknown} */
  const leave = () => (notice.matches(":hover, :focus-within") ? setTimeout(leave, 2000) : notice.remove());
  setTimeout(leave, 4000 + sentence.length * 60 + (offer ? 6000 : 0));
}

/**
 * Tells screen readers alone what the eye can already see.
 * @param {string} words
 */
export function speak(words) {
  const said = h("p", {}, words);
  document.getElementById("voice")?.replaceChildren(said);
  setTimeout(() => said.remove(), 3000);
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
