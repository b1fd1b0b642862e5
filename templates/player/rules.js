// The rules of all four kinds. A set of digits is a number whose lowest bit stands for 1; an empty cell holds 0.
/** @import { Cage, Puzzle } from "./edition.js" */

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {number} digit */
export const bitOf = (digit) => (1 << digit) >> 1;

const digitLists = range(512).map((set) => range(10).filter((digit) => set & bitOf(digit)));

/** @param {number} set @returns {readonly number[]} */
export const digitsIn = (set) => digitLists[set];

/** @param {number[]} digits */
const sumOf = (digits) => digits.reduce((sum, digit) => sum + digit, 0);

/** @param {number[]} digits */
const productOf = (digits) => digits.reduce((product, digit) => product * digit, 1);

/** Whether these digits, one for each of its cells, make a cage's clue. @param {Cage} cage @param {number[]} digits */
export function makesTarget({ op, target }, digits) {
  const [low, high] = [Math.min(...digits), Math.max(...digits)];
  const made = {
    "+": sumOf(digits) === target,
    "*": productOf(digits) === target,
    "-": digits.length === 2 && high - low === target,
    "/": digits.length === 2 && high === low * target,
  };
  return target === 0 || (op === "?" ? Object.values(made).includes(true) : made[op]);
}

/**
 * Whether the digits so far miss a cage's clue, or have already passed it.
 * @param {Cage} cage
 * @param {number[]} grid
 */
function breaksClue(cage, grid) {
  const digits = cage.cells.map((cell) => grid[cell]).filter(Boolean);
  if (digits.length === cage.cells.length) return !makesTarget(cage, digits);
  if (cage.op === "*") return cage.target % productOf(digits) !== 0;
  return cage.op === "+" && cage.target > 0 && sumOf(digits) >= cage.target;
}

export class Rules {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const cells = range(puzzle.rows * puzzle.cols);
    this.puzzle = puzzle;
    this.top = puzzle.kind === "kakuro" ? 9 : puzzle.rows;
    this.givens = puzzle.givens ?? cells.map(() => 0);
    this.houses = puzzle.houses.map(({ cells }) => cells);
    /** Each cell's cage, or its runs. */
    this.cagesAt = cells.map(() => /** @type {Cage[]} */ ([]));
    for (const cage of puzzle.cages) for (const cell of cage.cells) this.cagesAt[cell].push(cage);
    /** The cells that take a digit. */
    this.white = cells.filter((cell) => this.isWhite(cell));
    /** For each cell, the others that may not repeat its digit. */
    this.peers = cells.map((cell) => {
      const cages = puzzle.kind === "calcudoku" ? [] : this.cagesAt[cell].map((cage) => cage.cells);
      return [...new Set([...this.housesAt(cell), ...cages].flat())].filter((peer) => peer !== cell);
    });
  }

  /** @param {number} cell */
  isWhite(cell) {
    return this.puzzle.kind !== "kakuro" || this.cagesAt[cell].length > 0;
  }

  /** @param {number} cell */
  housesAt(cell) {
    return this.houses.filter((house) => house.includes(cell));
  }

  /** The digits that a cell may take without repeating one. @param {number[]} grid @param {number} cell */
  allowed(grid, cell) {
    return this.peers[cell].reduce((set, peer) => set & ~bitOf(grid[peer]), (1 << this.top) - 1);
  }

  /** The cells that repeat a digit, and the cages that miss their clue. @param {number[]} grid */
  broken(grid) {
    return {
      repeats: new Set(this.white.filter((cell) => grid[cell] && !(this.allowed(grid, cell) & bitOf(grid[cell])))),
      cages: new Set(this.puzzle.cages.filter((cage) => breaksClue(cage, grid))),
    };
  }

  /** @param {number[]} grid */
  isFull(grid) {
    return this.white.every((cell) => grid[cell]);
  }

  /** A puzzle has one answer, so a full grid that breaks no rule is that answer. @param {number[]} grid */
  isFinished(grid) {
    if (!this.isFull(grid)) return false;
    const { repeats, cages } = this.broken(grid);
    return repeats.size + cages.size === 0;
  }
}
