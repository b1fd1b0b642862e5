// Opens a puzzle, and connects the page to it.
import { unpackAnswer, unpackPhrases } from "./answer.js";
import { isDaily, published, today } from "./daily.js";
import { askFirst, byId, dialogOf } from "./dom.js";
import { edition, say } from "./edition.js";
import { Game } from "./game.js";
import { commandFor } from "./keys.js";
import { openList } from "./list.js";
import { fillHelp } from "./panels.js";
import { Play } from "./play.js";
import { forgetBook, keyPrefix, loadBook, loadProgress, updateBook } from "./store.js";
/** @import { Puzzle } from "./edition.js" */

/** One for each puzzle, or none at all. */
const packedAnswers = document.querySelectorAll("script.answer");
/** Kept while the page is open, so that undo outlasts a look at another puzzle. @type {Map<Puzzle, Game>} */
const games = new Map();
/** @type {Play | undefined} */
let inPlay;
/** @type {Puzzle | undefined} */
let lastAsked;
/** @type {Promise<string[]> | undefined} */
let sharedPhrases;

/** @param {Puzzle} puzzle */
async function answerTo(puzzle) {
  const packed = packedAnswers[edition.puzzles.indexOf(puzzle)]?.textContent;
  // A browser too old to unpack the answer can still play by the rules.
  if (!packed || typeof DecompressionStream === "undefined") return undefined;
  sharedPhrases ??= unpackPhrases(byId("phrases").textContent ?? "");
  return unpackAnswer(packed, await sharedPhrases);
}

/** @param {Puzzle} puzzle */
async function openPuzzle(puzzle, notice = "") {
  lastAsked = puzzle;
  const answer = await answerTo(puzzle);
  if (lastAsked !== puzzle) return;
  inPlay?.save();
  const saved = loadProgress(puzzle);
  const game = games.get(puzzle) ?? new Game(puzzle, saved === "refused" ? undefined : saved);
  // The edition may have been built again without its answers.
  if (game.progress.state === "shown" && !answer) game.restart();
  games.set(puzzle, game);
  inPlay = new Play(game, answer, goTo);
  inPlay.touched = typeof saved === "object";
  byId("notice").textContent = saved === "refused" ? say("notice.refused") : notice;
}

/** Opens a puzzle, to be found there on the next visit. @param {Puzzle} puzzle */
async function visit(puzzle, notice = "") {
  updateBook((book) => (book.last = { id: puzzle.id, index: edition.puzzles.indexOf(puzzle), date: today() }));
  await openPuzzle(puzzle, notice);
}

/** @param {Puzzle} puzzle */
async function goTo(puzzle) {
  // An address that names another puzzle would lead back to it on a reload.
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  await visit(puzzle);
  inPlay?.focus();
}

/**
 * Opens the puzzle that the address names; or else where the player left off, but for a column only on the same day.
 */
function start() {
  const puzzles = published();
  const latest = puzzles.at(-1);
  byId("open-list").hidden = !latest;
  if (!latest) {
    byId("notice").textContent = say("notice.not-yet", { date: edition.puzzles[0].day ?? "" });
    return;
  }
  const { last } = loadBook();
  const linked = puzzles.find((puzzle) => `#${puzzle.date ?? puzzle.number}` === location.hash);
  const left = puzzles.find(({ id }) => id === last.id);
  if (linked) visit(linked);
  else if (isDaily && last.date !== today()) visit(latest);
  else if (left || !last.id) visit(left ?? puzzles[0]);
  else visit(puzzles[last.index] ?? latest, say("notice.replaced"));
}

function connectControls() {
  /** @type {Record<string, (play: Play) => void>} */
  const controls = {
    notes: (play) => play.toggleNotes(),
    erase: (play) => play.erase(),
    undo: (play) => play.undo(),
    redo: (play) => play.redo(),
    "show-fits": (play) => play.toggleFits(),
    check: (play) => play.check(),
    hint: (play) => play.hint(),
    solve: (play) => play.solve(),
    restart: (play) => play.restart(),
    "open-list": (play) => {
      play.save();
      openList(play.game.puzzle, goTo);
    },
  };
  for (const [id, act] of Object.entries(controls)) byId(id).addEventListener("click", () => inPlay && act(inPlay));
  // A click on a key leaves the keyboard's focus on the grid.
  byId("controls").addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("keydown", (event) => {
    const command = inPlay && !document.querySelector("dialog[open]") && commandFor(event, inPlay);
    if (!command) return;
    event.preventDefault();
    command();
  });
  byId("open-help").addEventListener("click", () => {
    fillHelp(inPlay?.game.puzzle ?? edition.puzzles[0]);
    dialogOf("help").showModal();
  });
}

function connectSettings() {
  const names = /** @type {const} */ (["mistakes", "timer", "sounds"]);
  const boxOf = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (byId(`set-${name}`));
  byId("open-settings").addEventListener("click", () => {
    for (const name of names) boxOf(name).checked = loadBook().settings[name];
    dialogOf("settings").showModal();
  });
  for (const name of names) {
    boxOf(name).addEventListener("change", () => {
      updateBook((book) => (book.settings[name] = boxOf(name).checked));
      inPlay?.draw();
    });
  }
  byId("reset").addEventListener("click", () =>
    askFirst(say("ask.reset"), say("ask.reset-yes"), () => {
      dialogOf("settings").close();
      dropGames();
      forgetBook();
      start();
    }),
  );
}

/** Forgets what is in memory without saving it. */
function dropGames() {
  inPlay = undefined;
  games.clear();
}

/** Another tab has saved: take up its marks, rather than write over them. @param {StorageEvent} event */
function followOtherTab({ key }) {
  const puzzle = edition.puzzles.find(({ id }) => keyPrefix + id === key);
  if (!puzzle) return;
  games.delete(puzzle);
  if (puzzle !== inPlay?.game.puzzle) return;
  inPlay = undefined;
  openPuzzle(puzzle);
}

connectControls();
connectSettings();
setInterval(() => inPlay?.tick(), 1000);
document.addEventListener("visibilitychange", () => (document.hidden ? inPlay?.save() : inPlay?.tick()));
addEventListener("pagehide", () => inPlay?.save());
addEventListener("storage", followOtherTab);
addEventListener("hashchange", start);
start();
