// Building and finding elements. Words reach the page only as text nodes and attribute values, never as markup.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function dialogOf(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function makeButton(attributes, action, ...children) {
  const button = make("button", attributes, ...children);
  button.addEventListener("click", action);
  return button;
}

let lastClickTime = -Infinity;

/** Whether a click is the second of two. A touch screen may not count them. @param {MouseEvent} click */
export function isDoubled({ detail, timeStamp }) {
  const soon = timeStamp - lastClickTime < 400;
  lastClickTime = timeStamp;
  return detail > 1 || (detail === 1 && soon && matchMedia("(pointer: coarse)").matches);
}

/**
 * Asks before doing something that cannot be undone.
 * @param {string} question
 * @param {string} agreement The words on the button that agrees.
 * @param {() => void} action
 */
export function askFirst(question, agreement, action) {
  const dialog = dialogOf("confirm");
  byId("question").textContent = question;
  byId("agree").textContent = agreement;
  byId("cancel").onclick = () => dialog.close();
  byId("agree").onclick = () => {
    dialog.close();
    action();
  };
  dialog.showModal();
}
