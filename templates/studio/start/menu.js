import { button, h, icon, iconButton, setAttributes } from "../shell/dom.js";

const DOTS = "M5 11.4v1.2M12 11.4v1.2M19 11.4v1.2";

/** @typedef {{ label: string, icon: string, action: () => unknown }} Item */

/**
 * A button that opens a short list of actions.
 * @param {string} label
 * @param {Item[]} items
 */
export function menuButton(label, items) {
  const opener = iconButton(label, DOTS, () => show(list.hidden));
  const choose = (/** @type {Item} */ item) => {
    dismiss();
    item.action();
  };
  const rows = items.map((item) =>
    button({ role: "menuitem", class: "", tabindex: -1 }, () => choose(item), icon(item.icon), item.label),
  );
  const list = h("div", { role: "menu", "aria-label": label, hidden: true }, ...rows);
  setAttributes(opener, { "aria-haspopup": "menu", "aria-expanded": false });

  /** @param {boolean} open */
  function show(open) {
    list.hidden = !open;
    setAttributes(opener, { "aria-expanded": open });
    if (!open) return;
    list.classList.toggle("rightwards", opener.getBoundingClientRect().right < list.offsetWidth + 8);
    rows[0].focus();
    list.scrollIntoView({ block: "nearest" });
  }

  function dismiss() {
    opener.focus();
    show(false);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (list.hidden) return;
    if (event.key === "Escape") return dismiss();
    const at = rows.findIndex((row) => row === document.activeElement);
    /** @type {Record<string, number>} */
    const targets = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    rows.at(targets[event.key] % rows.length)?.focus();
  }

  const menu = h("div", { class: "work-menu", onkeydown }, opener, list);
  menu.addEventListener("focusout", (event) => {
    if (!menu.contains(/** @type {Node | null} */ (event.relatedTarget))) show(false);
  });
  // Safari gives a pressed button no focus, so the list would close before the click arrived.
  menu.addEventListener("mousedown", (event) => list.hidden || event.preventDefault());
  return menu;
}
