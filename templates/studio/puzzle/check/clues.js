// The tools that enter clues: cages with theirs, and a Kakuro's totals.
import { allCells, beside, cageAt, operationSigns } from "./draft.js";
import { eraseKey, numberKeys } from "./tools.js";

/** @import { Cage, Draft } from "./draft.js" */
/** @import { Hand, Tool } from "./tools.js" */

const figureKeys = [
  ...numberKeys(9),
  { key: "0", label: "0" },
  { key: "Backspace", label: "⌫", name: "Delete a figure" },
];
/** @type {Record<string, string>} */
const operationOf = {
  "+": "+",
  "-": "-",
  "−": "-",
  "*": "*",
  x: "*",
  "×": "*",
  "/": "/",
  ":": "/",
  "÷": "/",
  "?": "?",
};
/** @type {Record<string, string>} */
const operationNames = { "+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide" };

/** @param {string} key */
const isFigureKey = (key) => figureKeys.some((its) => its.key === key);

/** The typing of one clue, which is one step of undo. Its first figure replaces the number that was there. */
class Typing {
  #begun = false;

  /**
   * @param {Cage} cage
   * @param {string} key
   * @param {number} most Figures. One more begins the number again.
   */
  apply(cage, key, most) {
    const kept = this.#begun && `${cage.target}`.length < most ? cage.target : 0;
    cage.target = key === "Backspace" ? Math.floor(cage.target / 10) : kept * 10 + Number(key);
    this.#begun = true;
  }
}

/** @param {Draft} draft @param {number[]} cells */
function areJoined(draft, cells) {
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) {
    const around = [-1, 1].flatMap((way) => [beside(draft, cell, way, 0), beside(draft, cell, 0, way)]);
    for (const other of around) if (cells.includes(other)) reached.add(other);
  }
  return reached.size === cells.length;
}

/** @param {Hand} hand @returns {Tool} */
export function cageTool(hand) {
  const { sheet } = hand;
  const signed = sheet.draft.kind === "calcudoku";
  /** @type {number[]} */
  let cells = [];
  /** Whether the chosen cells are a cage already. */
  let made = false;
  let typing = new Typing();
  let pressed = -1;

  const letGo = () => ([cells, made, typing] = [[], false, new Typing()]);
  /** @param {number[]} more */
  const gather = (...more) => {
    if (made) letGo();
    cells = [...new Set([...cells, ...more])];
  };
  /** @param {number} cell */
  const tap = (cell) => {
    if (made) letGo();
    const cage = cageAt(sheet.draft, cell);
    if (cage && !cells.length) [cells, made] = [cage.cells, true];
    else cells = cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell];
  };
  /** @param {Draft} draft */
  const free = (draft) => {
    for (const cage of draft.cages) cage.cells = cage.cells.filter((cell) => !cells.includes(cell));
    draft.cages = draft.cages.filter((cage) => cage.cells.length);
  };
  /** Makes a cage of the chosen cells if they are none. @param {(cage: Cage) => unknown} edit */
  const changeCage = (edit) => {
    if (!made && !areJoined(sheet.draft, cells)) return hand.object("A cage’s cells must join along their sides.");
    const fresh = !made;
    made = true;
    sheet.change((draft) => {
      if (fresh) {
        free(draft);
        draft.cages.push({ target: 0, op: signed ? "?" : "+", cells: [...cells].sort((one, other) => one - other) });
      }
      edit(/** @type {Cage} */ (cageAt(draft, cells[0])));
    }, typing);
  };
  const suits = (/** @type {string} */ op) => !"-/".includes(op) || cells.length === 2;

  return {
    name: "Cages",
    advice: "Tap or drag across a cage’s cells, then give its clue. On a keyboard, hold Shift with the arrows.",
    lit: () => cells,
    pad: () => [
      ...figureKeys,
      ...Object.entries(signed ? operationSigns : {}).map(([key, label]) => {
        return { key, label, name: operationNames[key], off: cells.length > 0 && !suits(key) };
      }),
      ...(signed ? [{ key: "?", label: "No sign" }] : []),
      eraseKey,
    ],
    press: () => (pressed = hand.cursor),
    drag() {
      gather(...(pressed < 0 ? [] : [pressed]), hand.cursor);
      pressed = -1;
    },
    release: () => pressed >= 0 && tap(pressed),
    move: (from, extending) => (extending ? gather(from, hand.cursor) : made && letGo()),
    key(key) {
      const op = signed && operationOf[key.toLowerCase()];
      if (!cells.length && (op || isFigureKey(key) || key === "Delete")) tap(hand.cursor);
      if (key === " ") tap(hand.cursor);
      else if (op && !suits(op)) hand.object("Only a cage of two cells can subtract or divide.");
      else if (op) changeCage((cage) => (cage.op = op));
      else if (key === "Delete" || (key === "Backspace" && !(made && cageAt(sheet.draft, cells[0])?.target))) {
        if (made) sheet.change(free);
        letGo();
      } else if (isFigureKey(key)) changeCage((cage) => typing.apply(cage, key, signed ? 12 : 2));
      else if (key === "Escape" || key === "Enter") {
        letGo();
        const loose = allCells(sheet.draft).find((cell) => !cageAt(sheet.draft, cell));
        if (key === "Enter") hand.cursor = loose ?? hand.cursor;
      } else return false;
      return true;
    },
  };
}

/** @param {Hand} hand @returns {Tool} */
export function totalTool(hand) {
  const { sheet } = hand;
  let across = true;
  let typing = new Typing();
  /** The run through the cursor, or from the block that it is on. @param {Draft} draft */
  const runIn = (draft) => {
    const from = (/** @type {boolean} */ way) => {
      const cell = cageAt(draft, hand.cursor) ? hand.cursor : beside(draft, hand.cursor, way ? 0 : 1, way ? 1 : 0);
      return draft.cages.find((run) => run.across === way && run.cells.includes(cell));
    };
    return from(across) ?? from(!across);
  };
  /** @param {(run: Cage) => unknown} edit */
  const changeRun = (edit) => {
    if (runIn(sheet.draft)) sheet.change((draft) => edit(/** @type {Cage} */ (runIn(draft))), typing);
  };
  /** @param {boolean} way */
  const turn = (way) => ([across, typing] = [way, new Typing()]);
  const next = () => {
    const { cages } = sheet.draft;
    const at = cages.indexOf(/** @type {Cage} */ (runIn(sheet.draft))) + 1;
    const run = [...cages.slice(at), ...cages].find(({ cells }) => cells.length > 1);
    if (run) hand.cursor = run.cells[0];
    turn(run?.across ?? across);
  };
  if (!runIn(sheet.draft)) next();

  return {
    name: "Totals",
    advice: "Tap a question mark, then give that total. Next, or Enter, goes on. Space turns from across to down.",
    lit: () => runIn(sheet.draft)?.cells ?? [],
    pad: () => [...figureKeys, eraseKey, { key: "Enter", label: "Next" }],
    press: (right, down, from) =>
      turn(cageAt(sheet.draft, hand.cursor) ? across !== (from === hand.cursor) : right >= down),
    move: () => turn(across),
    key(key) {
      if (key === " ") turn(!across);
      else if (key === "Enter") next();
      else if (key === "Delete") changeRun((run) => (run.target = 0));
      else if (isFigureKey(key)) changeRun((run) => typing.apply(run, key, 2));
      else return false;
      return true;
    },
  };
}
