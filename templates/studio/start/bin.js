// The list of what was deleted.
import { ask, openDialog, report } from "../shell/dialogs.js";
import { button, h, iconButton } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { post } from "../shell/server.js";
import { restore } from "./actions.js";
import { titleOf, whenOf } from "./words.js";

/** @import { Shelf } from "./actions.js" */
/** @import { Work } from "./words.js" */

/** @param {Shelf} shelf */
export function openBin(shelf) {
  /** @param {Work} work */
  function row(work) {
    const title = titleOf(work);
    const bringBack = () => {
      dialog.close();
      restore(shelf, work).catch(report);
    };
    const discard = async () => {
      const words = `“${title}” and its puzzles cannot then be restored.`;
      if ((await ask("Delete it for good?", words, ["Delete for good", "Keep it"])) !== "Delete for good") return;
      await post("discard", { bin: work.bin });
      item.remove();
      const rest = dialog.querySelector("li button");
      if (rest instanceof HTMLElement) rest.focus();
      else dialog.close();
      await shelf.refresh();
    };
    const about = `${work.name} · deleted ${whenOf(work.changed)}`;
    /** @type {HTMLElement} */
    const item = h(
      "li",
      {},
      h("div", {}, h("p", { class: "work-title", dir: "auto" }, title), h("p", { class: "work-about" }, about)),
      button({ "aria-label": `Restore ${title}` }, bringBack, "Restore"),
      iconButton(`Delete ${title} for good`, icons.bin, () => discard().catch(report)),
    );
    return item;
  }

  const dialog = openDialog(
    { title: "Recently deleted" },
    h("p", { class: "muted" }, "These stay here, with their puzzles, until you delete them for good."),
    h("ul", { class: "binned" }, ...shelf.deleted.map(row)),
  );
}
