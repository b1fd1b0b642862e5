// What a touch or a key does to the grid: the plain tools. Those for clues are in clues.js.
import { beside, layRuns, topDigit, whiteCells } from "./draft.js";

/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Hand What the tools share.
 * @property {Sheet} sheet
 * @property {number} cursor
 * @property {(words: string) => void} object Says why something was not done.
 */

/** @typedef {{ key: string, label: string, name?: string, chosen?: boolean, off?: boolean }} PadKey */

/**
 * @typedef {object} Tool The board moves the cursor to a cell before it tells the tool.
 * @property {string} name
 * @property {string} advice
 * @property {() => PadKey[]} pad
 * @property {(key: string, onPad: boolean) => boolean} key Whether it was used. A key is named as in a KeyboardEvent.
 * @property {(right: number, down: number, from: number) => void} [press] How far into the cell, and from which.
 * @property {() => void} [drag]
 * @property {() => void} [release]
 * @property {(from: number, extending: boolean) => void} [move] By the arrow keys.
 * @property {() => number[]} [lit]
 */

/** @param {number} top @returns {PadKey[]} */
export const numberKeys = (top) => Array.from({ length: top }, (_, at) => ({ key: `${at + 1}`, label: `${at + 1}` }));
export const eraseKey = { key: "Delete", label: "Erase" };

/**
 * Moves the cursor to the next white cell, or the one before.
 * @param {Hand} hand
 */
function advance(hand, by = 1) {
  const white = [...whiteCells(hand.sheet.draft)].sort((one, other) => (one - other) * by);
  hand.cursor = white.find((cell) => (cell - hand.cursor) * by > 0) ?? hand.cursor;
}

/**
 * Typing a number into each cell in turn. Where 1 may begin a larger one, it waits for a second figure.
 * @param {Hand} hand
 * @param {(cell: number) => number} read
 * @param {(number: number) => void} write
 */
function typist(hand, read, write) {
  let typedAt = -1;
  return (/** @type {string} */ key) => {
    const top = topDigit(hand.sheet.draft);
    const again = typedAt === hand.cursor;
    const joined = Number(`${again ? read(hand.cursor) : ""}${key}`);
    const number = !/^[0-9a-g]$/i.test(key) ? NaN : joined <= top && top > 9 ? joined : parseInt(key, 17);
    typedAt = top > 9 && number === 1 ? hand.cursor : -1;
    if (key === "Backspace" && !read(hand.cursor)) advance(hand, -1);
    if (key === "Backspace" || key === "Delete") write(0);
    else if (number <= top || key === ".") write(number || 0);
    else if (key !== " ") return false;
    if (key.length === 1 && typedAt < 0) advance(hand);
    return true;
  };
}

/**
 * Puts a sign between a cell and its neighbour, given the one that is there: 1 if the cell is the smaller, -1 or 0.
 * @param {Sheet} sheet
 * @param {number} cell
 * @param {boolean} across
 * @param {(sign: number) => number} after
 */
function changeSign(sheet, cell, across, after) {
  const other = beside(sheet.draft, cell, across ? 0 : 1, across ? 1 : 0);
  if (other < 0) return;
  sheet.change((draft) => {
    const there = draft.signs.find((pair) => pair.includes(cell) && pair.includes(other));
    const sign = after(!there ? 0 : there[0] === cell ? 1 : -1);
    draft.signs = draft.signs.filter((pair) => pair !== there);
    if (sign) draft.signs.push(sign > 0 ? [cell, other] : [other, cell]);
  });
}

const signKeys = [
  { key: "<", label: "<", name: "Less than the cell to the right", across: true, sign: 1 },
  { key: ">", label: ">", name: "Greater than the cell to the right", across: true, sign: -1 },
  { key: "^", label: "∧", name: "Less than the cell below", across: false, sign: 1 },
  { key: "v", label: "∨", name: "Greater than the cell below", across: false, sign: -1 },
];

/** @param {Hand} hand @returns {Tool} */
export function digitTool(hand) {
  const { sheet } = hand;
  const signs = sheet.draft.kind === "futoshiki";
  const write = (/** @type {number} */ digit) => {
    if (whiteCells(sheet.draft).has(hand.cursor)) sheet.change((draft) => (draft.givens[hand.cursor] = digit));
  };
  const type = typist(hand, (cell) => sheet.draft.givens[cell], write);
  return {
    name: "Digits",
    advice: signs
      ? "Choose a cell, then its digit. Tap between two cells for a sign, and again to turn it round."
      : "Choose a cell, then its digit. As you type, Space skips a cell.",
    pad: () => [...numberKeys(topDigit(sheet.draft)), ...(signs ? signKeys : []), eraseKey],
    press(right, down) {
      if (right > 1 !== down > 1) changeSign(sheet, hand.cursor, right > 1, (sign) => (sign === 1 ? -1 : sign + 1));
    },
    key(key, onPad) {
      const asked = signs && signKeys.find((its) => its.key === key);
      if (asked) changeSign(sheet, hand.cursor, asked.across, (sign) => (sign === asked.sign ? 0 : asked.sign));
      else if (onPad) write(Number(key) || 0);
      else return type(key);
      return true;
    },
  };
}

/** @param {Hand} hand @returns {Tool} */
export function regionTool(hand) {
  const { sheet } = hand;
  const regions = () => sheet.draft.regions ?? [];
  const isWhole = (/** @type {number} */ region) =>
    regions().filter((its) => its === region).length >= sheet.draft.rows;
  const unfinished = () => numberKeys(sheet.draft.rows).findIndex(({ key }) => !isWhole(Number(key))) + 1;
  let brush = unfinished() || 1;
  let stroke = {};
  const write = (/** @type {number} */ region, run = {}) =>
    sheet.change((draft) => draft.regions?.splice(hand.cursor, 1, region), run);
  const type = typist(hand, (cell) => regions()[cell], write);
  return {
    name: "Regions",
    advice: "Choose a region’s number, then tap or drag across its cells. Or type each cell’s number in turn.",
    pad: () =>
      [...numberKeys(sheet.draft.rows), eraseKey].map((its) => ({ ...its, chosen: (Number(its.key) || 0) === brush })),
    press: () => write(brush, (stroke = {})),
    drag: () => write(brush, stroke),
    release() {
      if (brush && isWhole(brush)) brush = unfinished() || brush;
    },
    key(key, onPad) {
      if (onPad) brush = Number(key) || 0;
      return onPad || type(key);
    },
  };
}

/** @param {Hand} hand @returns {Tool} */
export function blockTool(hand) {
  const { sheet } = hand;
  let blocking = true;
  let stroke = {};
  const paint = () => {
    const white = whiteCells(sheet.draft);
    if (white.has(hand.cursor) !== blocking) return;
    if (blocking) white.delete(hand.cursor);
    else if (beside(sheet.draft, hand.cursor, -1, -1) >= 0) white.add(hand.cursor);
    else return hand.object("The top row and the left column hold the totals, so they stay blocks.");
    sheet.change((draft) => layRuns(draft, white), stroke);
  };
  const toggle = () => {
    blocking = whiteCells(sheet.draft).has(hand.cursor);
    stroke = {};
    paint();
  };
  return {
    name: "Blocks",
    advice: "Tap or drag across the cells that are blocks, or press Space. Then go on to the totals.",
    pad: () => [],
    press: toggle,
    drag: paint,
    move: (_, extending) => extending && paint(),
    key(key) {
      if (key === " " || key === "Enter") toggle();
      return key === " " || key === "Enter";
    },
  };
}
