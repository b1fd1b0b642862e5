// What a screen reader says of a cell.
import { beside, placeOf, whiteCells } from "./draft.js";
import { clueOf } from "./drawing.js";

/** @import { Draft } from "./draft.js" */

/**
 * @param {Draft} draft
 * @returns {(cell: number) => string}
 */
export function cellNames(draft) {
  const white = whiteCells(draft);
  const sideOf = (/** @type {number} */ cell, /** @type {number} */ other) => {
    if (Math.abs(other - cell) === 1) return other > cell ? "to the right" : "to the left";
    return other > cell ? "below" : "above";
  };
  return (cell) => {
    const [row, column] = placeOf(draft, cell);
    const parts = [white.has(cell) ? `${draft.givens[cell] || "empty"}` : draft.grids ? "in no grid" : "block"];
    if (draft.regions) parts.push(draft.regions[cell] ? `region ${draft.regions[cell]}` : "no region");
    for (const cage of draft.cages) {
      const { across, cells, target } = cage;
      if (draft.kind !== "kakuro") {
        if (cells.includes(cell)) parts.push(`cage ${clueOf(draft, cage)}`);
      } else if (cells.includes(cell) || beside(draft, cell, across ? 0 : 1, across ? 1 : 0) === cells[0]) {
        parts.push(`${target || "no total"} ${across ? "across" : "down"}`);
      }
    }
    for (const [smaller, larger] of draft.signs) {
      if (cell === smaller) parts.push(`less than the cell ${sideOf(cell, larger)}`);
      if (cell === larger) parts.push(`greater than the cell ${sideOf(cell, smaller)}`);
    }
    return `Row ${row + 1}, column ${column + 1}: ${parts.join(", ")}`;
  };
}
