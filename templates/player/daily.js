// Which puzzles are out, and the streak. Dates are UTC, so that every reader has the same puzzle at the same moment.
import { edition } from "./edition.js";
/** @import { Puzzle } from "./edition.js" */
/** @import { Book } from "./store.js" */

export const isDaily = edition.puzzles[0].date !== undefined;

export const today = () => new Date().toISOString().slice(0, 10);

/** All of a book's puzzles; a column's up to today. The last of those is today's, even on a day with no issue. */
export function published() {
  const date = today();
  return edition.puzzles.filter((puzzle) => (puzzle.date ?? "") <= date);
}

/**
 * The issues solved one after another, each before the next came out. Today's may still be open.
 * A streak from an earlier edition of the column carries on if it ended within a week of this one's start.
 * @param {Book["streak"]} streak
 */
export function streakLength({ count, date }) {
  const dates = published().map((puzzle) => puzzle.date ?? "");
  const missed = dates.slice(0, -1).some((issue) => issue > date);
  const week = 7 * 24 * 60 * 60 * 1000;
  return missed || Date.parse(dates[0]) - Date.parse(date) > week ? 0 : count;
}

/** @param {Book["streak"]} streak @param {Puzzle} solved */
export function streakAfter(streak, solved) {
  if (!solved.date || solved !== published().at(-1) || solved.date <= streak.date) return streak;
  return { count: streakLength(streak) + 1, date: solved.date };
}
