// What can be done with a recipe without opening it.
import { useOf } from "../form/usual.js";
import { ask, notify, openDialog, report } from "../shell/dialogs.js";
import { button, h } from "../shell/dom.js";
import { editorAddress } from "../shell/frame.js";
import { icons } from "../shell/icons.js";
import { post } from "../shell/server.js";
import { askForNames } from "./rename.js";
import { stemOf, titleOf } from "./words.js";

/** @import { Item } from "./menu.js" */
/** @import { Work } from "./words.js" */

/**
 * @typedef {object} Shelf
 * @property {Work[]} recipes
 * @property {Work[]} deleted
 * @property {(focus?: string) => Promise<void>} refresh Reads the folder again, and gives that recipe the focus.
 */

const PENCIL = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
const BOOKS = "M4 5h4v15H4zM8 8h4v12H8zM18 9v7M14.5 12.5h7";

/**
 * @param {Shelf} shelf
 * @param {Work} work
 */
async function duplicate(shelf, work) {
  const { name } = await post("duplicate", { recipe: work.name });
  await shelf.refresh(name);
  notify(`The copy, ${name}, has the same puzzles.`);
}

/** @param {Work} work */
async function startNextVolume(work) {
  const waiting = openDialog(
    { title: "Starting the next volume" },
    h("p", {}, "The puzzles of the earlier volumes are being settled, so that none of them comes round again."),
    h("progress", { class: "shelf-progress", "aria-label": "Settling the puzzles" }),
    h(
      "div",
      { class: "actions" },
      button({}, () => waiting.close(), "Cancel"),
    ),
  );
  const cancel = () => post("stop-next-volume").catch(report);
  waiting.addEventListener("close", cancel);
  try {
    const { name, volume, notes } = await post("next-volume", { recipe: work.name });
    location.hash = editorAddress(name);
    notify([`This is volume ${volume}. It repeats no puzzle from the earlier ones.`, ...notes].join(" "));
  } finally {
    waiting.removeEventListener("close", cancel);
    waiting.close();
  }
}

/**
 * @param {Shelf} shelf
 * @param {Work} work With its place in the bin.
 */
export async function restore(shelf, work) {
  const { name } = await post("restore", { bin: work.bin });
  await shelf.refresh(name);
  notify(`“${titleOf(work)}” is back${name === work.name ? "" : `, as ${name}, since its name was taken`}.`);
}

/**
 * @param {Shelf} shelf
 * @param {Work} work
 */
async function remove(shelf, work) {
  const lock = `${stemOf(work.name)}.lock`;
  const others = shelf.recipes.filter((other) => other.name !== work.name && other.needs.includes(lock));
  if (others.length) {
    const names = others.map((other) => `“${titleOf(other)}” (${other.name})`);
    const [use, them] = others.length === 1 ? ["relies", "it"] : ["rely", "them"];
    const words =
      `${new Intl.ListFormat("en-GB").format(names)} ${use} on its puzzles, to avoid them or to print them again. ` +
      `The file of those puzzles, ${lock}, will stay in the folder for ${them}.`;
    if ((await ask(`Delete “${titleOf(work)}”?`, words, ["Keep it", "Delete"])) !== "Delete") return;
  }
  const at = shelf.recipes.findIndex((each) => each.name === work.name);
  const { bin } = await post("delete", { recipe: work.name });
  await shelf.refresh((shelf.recipes[at + 1] ?? shelf.recipes[at - 1] ?? work).name);
  notify(`“${titleOf(work)}” was deleted.`, {
    label: "Undo",
    action: () => restore(shelf, { ...work, bin }).catch(report),
  });
}

/**
 * @param {Shelf} shelf
 * @param {Work} work
 * @returns {Item[]}
 */
export function actionsFor(shelf, work) {
  /** @type {(act: () => Promise<void>) => () => unknown} */
  const tried = (act) => () => act().catch((error) => (report(error), shelf.refresh()));
  const next = { label: "Start the next volume", icon: BOOKS, action: tried(() => startNextVolume(work)) };
  return [
    { label: "Rename…", icon: PENCIL, action: () => askForNames(work, shelf.refresh) },
    { label: "Duplicate", icon: icons.copy, action: tried(() => duplicate(shelf, work)) },
    ...(work.values && useOf(work.values) === "book" ? [next] : []),
    { label: "Delete", icon: icons.bin, action: tried(() => remove(shelf, work)) },
  ];
}
