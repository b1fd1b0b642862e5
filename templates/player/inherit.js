// Finds a player's progress again after the publisher has changed what it was filed under.
import { isDaily, today } from "./daily.js";
import { edition, placeOf } from "./edition.js";
import { isClass } from "./pupils.js";
import { hasBook, loadBook, otherPrefixes, readRecord, removeRecord, updateBook, writeRecord } from "./store.js";
/** @import { Puzzle } from "./edition.js" */

/** Each puzzle, by every name that its save may have. @type {Map<string, Puzzle>} */
const puzzleOfSave = new Map(
  edition.puzzles.flatMap((puzzle) => [puzzle.was ?? puzzle.id, puzzle.id].map((name) => [name, puzzle])),
);

/** Another book in this browser, and those of its saves that are of our puzzles. @param {string} prefix */
function relativeAt(prefix) {
  const book = loadBook(prefix);
  const saves = [...puzzleOfSave.keys()].filter((name) => readRecord(name, prefix));
  const opened = [book.last, ...Object.values(book.seen)].some(({ id }) => puzzleOfSave.has(id));
  return { prefix, book, saves, sharesPuzzles: opened || saves.length > 0 };
}

/** Copies, since the other book may still be read. @param {ReturnType<typeof relativeAt>} relative */
function takeOver({ prefix, book: theirs, saves, sharesPuzzles }) {
  for (const name of saves) writeRecord(name, readRecord(name, prefix));
  updateBook((book) => {
    book.settings = theirs.settings;
    if (theirs.streak.date >= book.streak.date) book.streak = theirs.streak;
    for (const [name, time] of Object.entries(theirs.best)) book.best[name] = Math.min(time, book.best[name] ?? time);
    if (sharesPuzzles) Object.assign(book, { last: theirs.last, seen: theirs.seen });
  });
}

/**
 * A new title or file name makes a new book. Its forerunner is the one that was last read at this address or, on a
 * first visit, the latest that shares a puzzle with it.
 */
function followForerunners() {
  const prefixes = otherPrefixes();
  // Two classes may share a tablet and their puzzles, so worksheets go by the address wherever one was noted.
  const candidates = prefixes.filter((prefix) => !isClass || loadBook(prefix).written === 0);
  const relatives = hasBook() ? [] : candidates.map(relativeAt).filter(({ sharesPuzzles }) => sharesPuzzles);
  relatives.sort((a, b) => b.book.written - a.book.written || b.book.last.date.localeCompare(a.book.last.date));
  if (relatives.length > 0) takeOver(relatives[0]);
  for (const prefix of prefixes.filter((other) => loadBook(other).address === location.pathname)) {
    const forerunner = relativeAt(prefix);
    takeOver(forerunner);
    writeRecord("book", { ...forerunner.book, address: "" }, prefix);
  }
}

/** Release 1.0 filed a shared puzzle by the pupil's place in the list, which the next new pupil would change. */
function fileByPupil() {
  for (const { id, was } of edition.puzzles) {
    const save = was && readRecord(was);
    if (!was || !save) continue;
    if (readRecord(id) === undefined && !writeRecord(id, { ...save, puzzle: id })) continue;
    removeRecord(was);
  }
}

/** Notes where each puzzle that was opened stands now. One that has gone keeps its place, to tell of its successor. */
function followRenumbering() {
  updateBook(({ seen, last }) => {
    const openings = Object.entries(seen);
    // Release 1.0 noted only the last. On another day, a column's position may be another edition's.
    const gone = isDaily && last.date !== today() ? undefined : edition.puzzles[last.index];
    const lastOpened = puzzleOfSave.get(last.id) ?? gone;
    if (openings.length === 0 && last.id && lastOpened) {
      const place = placeOf(lastOpened);
      openings.push([place, (seen[place] = { id: last.id, date: last.date })]);
    }
    for (const [place, { id }] of openings) if (puzzleOfSave.has(id)) delete seen[place];
    for (const [, { id, date }] of openings) {
      const puzzle = puzzleOfSave.get(id);
      if (puzzle) seen[placeOf(puzzle)] = { id: puzzle.id, date };
    }
    last.id = puzzleOfSave.get(last.id)?.id ?? last.id;
  });
}

export function inheritProgress() {
  followForerunners();
  fileByPupil();
  if (hasBook()) followRenumbering();
}
