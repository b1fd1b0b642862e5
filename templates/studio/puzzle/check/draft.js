// A puzzle that is being entered, and its puzzle JSON. Cells are numbered in reading order, from 0.

/** @typedef {{ target: number, op: string, cells: number[], across?: boolean }} Cage Or a run. No total is 0. */
/**
 * @typedef {object} Draft
 * @property {string} kind
 * @property {number} rows
 * @property {number} cols
 * @property {string} [name]
 * @property {number[]} [box] Its rows and columns.
 * @property {number[]} [regions] For each cell, from 1; 0 where none has been drawn.
 * @property {boolean} [diagonals]
 * @property {boolean} [windows]
 * @property {number[][]} [grids] A Samurai's, by the row and column of their first cells.
 * @property {number[][]} signs Pairs of cells, the smaller first.
 * @property {Cage[]} cages
 * @property {number[]} givens
 * @property {number[][]} [solution] As it was read, as are the entries.
 * @property {number[][]} [entries]
 */

export const samuraiSide = 21;
/** @type {Record<string, string>} */
export const operationSigns = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** @param {{ kind: string }} draft */
export const hasBoxes = ({ kind }) => kind === "sudoku" || kind === "killer";
/** @param {Draft} draft */
export const topDigit = (draft) => (draft.kind === "kakuro" || draft.grids ? 9 : draft.rows);
/** @param {Draft} draft @param {number} cell */
export const placeOf = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];
/** @param {Draft} draft */
export const allCells = ({ rows, cols }) => [...Array(rows * cols).keys()];
/** @param {Draft} draft @param {number} cell */
export const cageAt = ({ cages }, cell) => cages.find(({ cells }) => cells.includes(cell));

/**
 * The cell so far down and across from another, or -1.
 * @param {Draft} draft
 * @param {number} cell
 * @param {number} down
 * @param {number} across
 */
export function beside(draft, cell, down, across) {
  const [row, column] = placeOf(draft, cell);
  const within = row + down >= 0 && row + down < draft.rows && column + across >= 0 && column + across < draft.cols;
  return within ? cell + down * draft.cols + across : -1;
}

/**
 * Those that hold a digit: all but a Kakuro's blocks and a Samurai's gaps.
 * @param {Draft} draft
 */
export function whiteCells(draft) {
  if (draft.kind === "kakuro") return new Set(draft.cages.flatMap(({ cells }) => cells));
  const inSomeGrid = (/** @type {number} */ cell) => {
    const [row, column] = placeOf(draft, cell);
    return draft.grids?.some(([top, left]) => row >= top && row < top + 9 && column >= left && column < left + 9);
  };
  return new Set(allCells(draft).filter((cell) => inSomeGrid(cell) ?? true));
}

/**
 * The ways to divide a grid into boxes, the usual one first.
 * @param {number} side
 */
export function boxShapes(side) {
  const heights = [...Array(side).keys()].filter((rows) => rows > 1 && side % rows === 0);
  const oblong = (/** @type {number} */ rows) => Math.abs(rows - side / rows) + (rows * rows > side ? 0.5 : 0);
  return heights.sort((one, other) => oblong(one) - oblong(other)).map((rows) => [rows, side / rows]);
}

/**
 * Gives a Kakuro these white cells. A run that still starts where it did keeps its total.
 * @param {Draft} draft
 * @param {Set<number>} white
 */
export function layRuns(draft, white) {
  const runs = [true, false].flatMap((across) => {
    const step = (/** @type {number} */ cell, by = 1) => beside(draft, cell, across ? 0 : by, across ? by : 0);
    const starts = allCells(draft).filter((cell) => white.has(cell) && !white.has(step(cell, -1)));
    return starts.map((first) => {
      const cells = [];
      for (let cell = first; white.has(cell); cell = step(cell)) cells.push(cell);
      const earlier = draft.cages.find((run) => run.across === across && run.cells[0] === first);
      return { target: earlier?.target ?? 0, op: "+", cells, across };
    });
  });
  draft.cages = runs;
  draft.givens = draft.givens.map((digit, cell) => (white.has(cell) ? digit : 0));
  delete draft.solution;
}

/**
 * A Sudoku or Killer whose side makes no boxes is a jigsaw, and a Sudoku of 21 is a Samurai.
 * @param {string} kind
 * @param {number} rows
 * @param {number} cols
 */
export function emptyDraft(kind, rows, cols = rows) {
  /** @type {Draft} */
  const draft = { kind, rows, cols, signs: [], cages: [], givens: Array(rows * cols).fill(0) };
  if (kind === "kakuro") layRuns(draft, new Set(allCells(draft).filter((cell) => cell >= cols && cell % cols)));
  if (!hasBoxes(draft)) return draft;
  if (rows === samuraiSide) {
    return { ...draft, box: [3, 3], grids: [0, 12, 6, 0, 12].map((left, at) => [[0, 0, 6, 12, 12][at], left]) };
  }
  const [box] = boxShapes(rows);
  return box ? { ...draft, box } : { ...draft, regions: [...draft.givens] };
}

/** @param {Draft} draft */
export const isBlank = ({ givens, signs, cages, regions }) =>
  !givens.some(Boolean) && !signs.length && !cages.some(({ target }) => target) && !regions?.some(Boolean);

/**
 * @param {any} puzzle Puzzle JSON, as the program writes it.
 * @returns {Draft}
 */
export function draftOf({ runs, ...puzzle }) {
  const cellAt = (/** @type {number[]} */ [row, column]) => row * puzzle.cols + column;
  /** @type {Cage[]} */
  const cages = (runs ?? puzzle.cages ?? []).map((/** @type {any} */ cage) => ({
    target: cage.target ?? 0,
    op: cage.op ?? "+",
    cells: cage.cells.map(cellAt).sort((/** @type {number} */ one, /** @type {number} */ other) => one - other),
  }));
  if (runs) {
    for (const run of cages) if (run.cells.length > 1) run.across = run.cells[1] - run.cells[0] < puzzle.cols;
    // A run of one cell goes across, unless another there already does.
    for (const run of cages) run.across ??= !cages.some(({ across, cells }) => across && cells.includes(run.cells[0]));
  }
  return {
    ...puzzle,
    cages,
    regions: puzzle.regions?.flat(),
    signs: (puzzle.signs ?? []).map((/** @type {number[][]} */ pair) => pair.map(cellAt)),
    givens: puzzle.givens?.flat() ?? Array(puzzle.rows * puzzle.cols).fill(0),
  };
}

/**
 * Throws an Error, which says what is left to do, if it is not yet a puzzle.
 * @param {Draft} draft
 */
export function jsonOf(draft) {
  const { kind, rows, cols, cages, signs, givens, regions, ...rest } = draft;
  if (isBlank(draft)) throw new Error("The grid has no clues yet.");
  if (regions?.includes(0)) throw new Error("Some cells are in no region yet.");
  for (let region = 1; regions && region <= rows; ++region) {
    const size = regions.filter((its) => its === region).length;
    if (size !== rows) throw new Error(`Each region needs ${rows} cells, and region ${region} has ${size}.`);
  }
  const inRows = (/** @type {number[]} */ all) =>
    [...Array(rows).keys()].map((row) => all.slice(row * cols, (row + 1) * cols));
  const places = (/** @type {number[]} */ cells) => cells.map((cell) => placeOf(draft, cell));
  const isCrossed = (/** @type {number} */ cell) => cages.some(({ cells }) => cells.length > 1 && cells.includes(cell));
  const clues = cages
    .filter(({ target, cells }) => kind !== "kakuro" || target || cells.length > 1 || !isCrossed(cells[0]))
    .map(({ target, op, cells }) => ({
      target: target || null,
      op: kind !== "calcudoku" ? undefined : cells.length === 1 ? "=" : op,
      cells: places(cells),
    }));
  return JSON.stringify({
    kind,
    rows,
    cols,
    ...rest,
    regions: regions && inRows(regions),
    signs: kind === "futoshiki" ? signs.map(places) : undefined,
    [kind === "kakuro" ? "runs" : "cages"]: kind === "sudoku" || kind === "futoshiki" ? undefined : clues,
    givens: inRows(givens),
  });
}
