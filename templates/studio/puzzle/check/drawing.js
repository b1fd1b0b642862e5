// A draft as a picture. A cell is one unit wide.
import { svg } from "../../shell/dom.js";
import { allCells, beside, operationSigns, placeOf, whiteCells } from "./draft.js";

/** @import { Cage, Draft } from "./draft.js" */

/**
 * @typedef {object} Marks
 * @property {number[]} [lit] The cells that are being worked on.
 * @property {number[]} [flagged] Those that the verdict is about.
 * @property {number} [cursor]
 * @property {number[]} [answer] Digits for the cells that have no given.
 * @property {boolean} [regionNumbers]
 */

/**
 * Where the cells stand. A margin holds the numbers of the rows and columns.
 * @param {Draft} draft
 */
export function layoutOf(draft) {
  const pitch = draft.kind === "futoshiki" ? 1.5 : 1;
  const margin = 0.55;
  const span = (/** @type {number} */ cells) => margin + (cells - 1) * pitch + 1.1;
  const corner = (/** @type {number} */ cell) =>
    placeOf(draft, cell)
      .map((line) => margin + line * pitch)
      .reverse();
  return { pitch, margin, width: span(draft.cols), height: span(draft.rows), corner };
}

/** @param {Draft} draft @param {Cage} cage */
export const clueOf = ({ kind }, { target, op, cells }) =>
  `${target || "?"}${(kind === "calcudoku" && cells.length > 1 && operationSigns[op]) || ""}`;

/**
 * A path around each group of cells, so far inside it.
 * @param {Draft} draft
 * @param {(cell: number) => unknown} groupOf Nothing for a cell in none.
 */
function outlines(draft, groupOf, inset = 0) {
  const { corner } = layoutOf(draft);
  let path = "";
  for (const cell of allCells(draft)) {
    const group = groupOf(cell);
    const joins = (/** @type {number} */ down, /** @type {number} */ across) => {
      const other = beside(draft, cell, down, across);
      return other >= 0 && groupOf(other) === group;
    };
    const [x, y] = corner(cell).map((edge) => edge + 0.5);
    for (const [down, across] of group
      ? [-1, 1].flatMap((way) => [
          [way, 0],
          [0, way],
        ])
      : []) {
      if (joins(down, across)) continue;
      const ends = [-1, 1].map((way) => {
        const [alongDown, alongAcross] = [across * way, down * way];
        const turn = !joins(alongDown, alongAcross) ? -1 : joins(alongDown + down, alongAcross + across) ? 1 : 0;
        const [out, along] = [0.5 - inset, 0.5 + turn * inset];
        return `${x + across * out + alongAcross * along} ${y + down * out + alongDown * along}`;
      });
      path += `M${ends.join("L")}`;
    }
  }
  return path;
}

/**
 * @param {Draft} draft
 * @param {Marks} marks
 */
export function drawingOf(draft, { lit = [], flagged = [], cursor, answer, regionNumbers } = {}) {
  const { kind, rows, cols, cages, regions, box } = draft;
  const { pitch, margin, width, height, corner } = layoutOf(draft);
  const white = whiteCells(draft);
  const line = (/** @type {string} */ name, /** @type {string} */ d) => svg("path", { class: name, d });
  const squares = (/** @type {string} */ name, /** @type {number[]} */ cells) =>
    line(name, cells.map((cell) => `M${corner(cell).join(" ")}h1v1h-1z`).join(""));
  /**
   * Type is set large and scaled down, since browsers round small sizes.
   * @type {(name: string, at: number[], words: unknown, size: number) => SVGElement}
   */
  const text = (name, [x, y], words, size) =>
    svg("text", { class: name, transform: `translate(${x} ${y}) scale(${size / 20})` }, String(words));
  /** @type {(cell: number, right: number, down: number) => number[]} */
  const within = (cell, right, down) => corner(cell).map((edge, axis) => edge + (axis ? down : right));
  const cells = [...white];
  const blocks = kind === "kakuro" ? allCells(draft).filter((cell) => !white.has(cell)) : [];
  /** @type {SVGElement[]} */
  const parts = [squares("paper", cells), squares("block", blocks)];

  /** @type {Cage[]} */
  const cageOf = [];
  for (const cage of cages) for (const cell of cage.cells) cageOf[cell] = cage;
  if (kind === "killer") {
    const behindClue = (/** @type {Cage} */ cage) =>
      `M${corner(cage.cells[0]).join(" ")}v.36h${0.12 + clueOf(draft, cage).length * 0.175}v-.36z`;
    const dashes = outlines(draft, (cell) => cageOf[cell], 0.09);
    parts.push(line("dashed", dashes), line("paper", cages.map(behindClue).join("")));
  }

  for (let region = 1; regions && region <= rows; ++region) {
    const tint = squares(
      "region",
      cells.filter((cell) => regions[cell] === region),
    );
    tint.style.fill = `hsl(${region * 137.5} 70% 55%)`;
    parts.push(tint);
  }
  const inWindow = (/** @type {number} */ cell) => placeOf(draft, cell).every((at) => at % 4);
  if (draft.windows) parts.push(squares("window", cells.filter(inWindow)));
  parts.push(squares("flagged", flagged), squares("lit", lit), squares("thin", [...cells, ...blocks]));
  if (draft.diagonals) parts.push(line("diagonal", `M${margin} ${margin}l${cols} ${rows}m0 ${-rows}l${-cols} ${rows}`));

  const houseOf = (/** @type {number} */ cell) => {
    if (regions) return regions[cell];
    if (!box) return kind === "calcudoku" && cageOf[cell];
    return white.has(cell) && String(placeOf(draft, cell).map((at, axis) => Math.floor(at / box[axis])));
  };
  if (kind === "futoshiki") parts.push(squares("edge", cells));
  else parts.push(line("thick", outlines(draft, houseOf) + outlines(draft, (cell) => !draft.grids || white.has(cell))));

  for (const cage of cages) {
    const [first] = cage.cells;
    const clue = clueOf(draft, cage);
    if (kind !== "kakuro") {
      parts.push(text("clue", within(first, 0.07, 0.21), clue, Math.min(0.28, 1.4 / clue.length)));
      continue;
    }
    const block = beside(draft, first, cage.across ? 0 : -1, cage.across ? -1 : 0);
    if (block < 0 || (!cage.target && cage.cells.length === 1)) continue;
    const at = cage.across ? within(block, 0.71, 0.31) : within(block, 0.29, 0.72);
    parts.push(line("slash", `M${corner(block).join(" ")}l1 1`), text(cage.target ? "total" : "note", at, clue, 0.34));
  }

  if (kind === "futoshiki" && !answer) {
    const gaps = cells.flatMap((cell) => [
      beside(draft, cell, 0, 1) < 0 ? "" : `M${within(cell, 1.25, 0.5).join(" ")}h0`,
      beside(draft, cell, 1, 0) < 0 ? "" : `M${within(cell, 0.5, 1.25).join(" ")}h0`,
    ]);
    parts.push(line("gap", gaps.join("")));
  }
  for (const [smaller, larger] of draft.signs) {
    const [from, to] = [within(smaller, 0.5, 0.5), within(larger, 0.5, 0.5)];
    const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    const transform = `translate(${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}) rotate(${angle})`;
    parts.push(
      svg("g", { transform }, svg("circle", { class: "clearing", r: 0.08 }), line("sign", "M.11-.16-.11 0 .11.16")),
    );
  }

  const written = answer ?? draft.entries?.flat();
  const lower = kind === "killer" || kind === "calcudoku" ? 0.58 : 0.52;
  for (const cell of cells) {
    const digit = draft.givens[cell] || written?.[cell];
    if (digit) parts.push(text(draft.givens[cell] ? "given" : "written", within(cell, 0.5, lower), digit, 0.56));
    if (regionNumbers && regions?.[cell]) parts.push(text("note", within(cell, 0.8, 0.8), regions[cell], 0.24));
  }
  for (let at = 0; at < Math.max(rows, cols); ++at) {
    const middle = margin + at * pitch + 0.5;
    const size = Math.min(0.42, 0.12 + width / 60);
    if (at < cols) parts.push(text("note", [middle, margin * 0.5], at + 1, size));
    if (at < rows) parts.push(text("note", [margin * 0.45, middle], at + 1, size));
  }
  if (cursor !== undefined) parts.push(squares("cursor", [cursor]));
  return svg("svg", { class: "draft", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...parts);
}
