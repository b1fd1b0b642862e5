// The choice of a draft's kind, size and rules.
import { menu } from "../../form/pickers/choices.js";
import { button, h, icon } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { boxShapes, emptyDraft, hasBoxes, samuraiSide } from "./draft.js";

/** @import { Draft } from "./draft.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** @type {Record<string, { name: string, usual: number, sides: number[] }>} */
const kinds = {
  sudoku: { name: "Sudoku", usual: 9, sides: [...range(4, 10), 12, 16, samuraiSide] },
  killer: { name: "Killer", usual: 9, sides: range(4, 9) },
  calcudoku: { name: "Calcudoku", usual: 6, sides: range(3, 9) },
  kakuro: { name: "Kakuro", usual: 9, sides: range(3, 31) },
  futoshiki: { name: "Futoshiki", usual: 5, sides: range(3, 9) },
};

/**
 * @param {string} label
 * @param {(value: string) => void} choose
 */
function shapeMenu(label, choose) {
  const list = menu({ "aria-label": label }, choose);
  /** @type {(choices: unknown[], chosen: unknown, nameOf?: (choice: any) => string) => void} */
  const show = (choices, chosen, nameOf = String) => {
    // A pasted puzzle may be of a sort that is not offered.
    const all = choices.some((choice) => `${choice}` === `${chosen}`) ? choices : [...choices, chosen];
    list.show(
      all.map((choice) => ({ value: `${choice}`, name: nameOf(choice) })),
      `${chosen}`,
    );
  };
  return { element: h("label", { class: "shape-menu" }, h("span", {}, label), list.element), show };
}

/** @param {Sheet} sheet */
export function shapePanel(sheet) {
  const begin = (/** @type {Partial<Draft>} */ shape) => {
    const { kind, rows, cols } = { ...sheet.draft, ...shape };
    sheet.replace(emptyDraft(kind, rows, cols));
  };
  const alter = (/** @type {Partial<Draft>} */ rules) => sheet.replace({ ...sheet.draft, ...rules });
  const kind = shapeMenu("Kind", (id) => begin({ kind: id, rows: kinds[id].usual, cols: kinds[id].usual }));
  const side = shapeMenu("Size", (value) => begin({ rows: Number(value), cols: Number(value) }));
  const cols = shapeMenu("Columns", (value) => begin({ cols: Number(value) }));
  const rows = shapeMenu("Rows", (value) => begin({ rows: Number(value) }));
  const houses = shapeMenu("Boxes", (value) =>
    value === "jigsaw"
      ? alter({ box: undefined, regions: sheet.draft.givens.map(() => 0) })
      : alter({ box: value.split(",").map(Number), regions: undefined }),
  );
  /** @type {(key: "diagonals" | "windows", label: string) => { element: HTMLElement, box: HTMLInputElement }} */
  const rule = (key, label) => {
    const box = h("input", { type: "checkbox", onchange: ({ target }) => alter({ [key]: target.checked }) });
    return { element: h("label", { class: "shape-rule" }, box, label), box };
  };
  const diagonals = rule("diagonals", "Both diagonals hold every digit");
  const windows = rule("windows", "Four windows hold every digit (Windoku)");
  const counting = h("p", { class: "muted" }, "Count the row and the column that hold only totals.");

  sheet.watch((whole) => {
    const { draft } = sheet;
    if (!whole) return;
    const { sides } = kinds[draft.kind];
    const kakuro = draft.kind === "kakuro";
    kind.show(Object.keys(kinds), draft.kind, (id) => kinds[id].name);
    side.show(sides, draft.rows, (its) => (its === samuraiSide ? "Samurai" : `${its}×${its}`));
    cols.show(sides, draft.cols);
    rows.show(sides, draft.rows);
    houses.show([...boxShapes(draft.rows), "jigsaw"], draft.box ?? "jigsaw", (box) =>
      box === "jigsaw" ? "Jigsaw regions" : `${box[1]} wide and ${box[0]} high`,
    );
    diagonals.box.checked = Boolean(draft.diagonals);
    windows.box.checked = Boolean(draft.windows);
    side.element.hidden = kakuro;
    cols.element.hidden = rows.element.hidden = counting.hidden = !kakuro;
    houses.element.hidden = diagonals.element.hidden = !hasBoxes(draft) || Boolean(draft.grids);
    windows.element.hidden = diagonals.element.hidden || draft.rows !== 9;
  });
  const clear = button({}, () => begin({}), icon(icons.bin), "Empty the grid");
  return h(
    "div",
    { class: "check-panel" },
    h("div", { class: "shape-row" }, kind.element, side.element, cols.element, rows.element),
    counting,
    houses.element,
    diagonals.element,
    windows.element,
    h("p", { class: "muted" }, "Another kind or size starts an empty grid. Undo brings the last one back."),
    clear,
  );
}
