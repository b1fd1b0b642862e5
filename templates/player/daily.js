// Which puzzles are out, and the streak. Dates are those of one time zone, so that every reader has the same puzzle at
// the same moment.
import { edition, placeOf, say } from "./edition.js";
/** @import { Puzzle } from "./edition.js" */
/** @import { Book } from "./store.js" */

export const isDaily = edition.puzzles[0].date !== undefined;

const hour = 60 * 60 * 1000;
/** How long a reader has to finish an issue that they opened before the next came out. */
const grace = 6 * hour;

const calendar = new Intl.DateTimeFormat("en-US", {
  timeZone: edition.timeZone,
  year: "numeric",
  month: "2-digit",
  day: "2-digit",
});

/** The edition's date at a moment, as 2027-01-04. @param {number} time */
function dateAt(time) {
  const { year, month, day } = Object.fromEntries(calendar.formatToParts(time).map(({ type, value }) => [type, value]));
  return `${year.padStart(4, "0")}-${month}-${day}`;
}

/** The moment at which a date begins. It is searched for, since the clocks may change that night. @param {string} date */
function startOf(date) {
  let start = Date.parse(date) + 16 * hour;
  for (let step = 16 * hour; step >= hour / 4; step /= 2) if (dateAt(start - step) >= date) start -= step;
  return start;
}

export const today = () => dateAt(Date.now());

/** All of a book's puzzles; a column's up to today. The last of those is today's, even on a day with no issue. */
export function published() {
  const date = today();
  return edition.puzzles.filter((puzzle) => (puzzle.date ?? "") <= date);
}

/** The last of these puzzles, or in a column the first of the last issue. @param {Puzzle[]} puzzles */
export const latestOf = (puzzles) => puzzles.filter(({ part }) => !part).at(-1);

export const hasEnded = () => isDaily && (edition.puzzles.at(-1)?.date ?? "") < today();

/** When a column's next puzzle comes, or that none will. */
export function scheduleText() {
  const next = edition.puzzles[published().length];
  if (hasEnded()) return say("daily.ended", { date: edition.puzzles.at(-1)?.day ?? "" });
  if (!next) return say("daily.last");
  // The edition's midnight may not be the reader's, so a date alone would mislead.
  const wait = Math.ceil((startOf(next.date ?? "") - Date.now()) / 60_000);
  const fills = { date: next.day ?? "", hours: Math.floor(wait / 60), minutes: wait % 60 };
  return say(fills.hours < 24 ? "daily.soon" : "daily.next", fills);
}

/** Whether solving this issue now would count towards the streak. @param {Book} book @param {Puzzle} issue */
export function isOnTime({ seen }, issue) {
  const nextDate = edition.puzzles.find(({ date = "" }) => date > (issue.date ?? ""))?.date;
  if (!nextDate || nextDate > today()) return true;
  return seen[placeOf(issue)]?.date < nextDate && Date.now() < startOf(nextDate) + grace;
}

/** The issues that are out, and later than the streak's last. @param {Book} book */
const issuesOwed = ({ streak }) => published().filter(({ date = "" }) => date > streak.date);

/**
 * The issues solved one after another, each on time. Any one puzzle of an issue counts for it.
 * A streak from an earlier edition of the column carries on if it ended within a week of this one's start.
 * @param {Book} book
 */
export function streakLength(book) {
  const missed = issuesOwed(book).some(
    ({ date }, _, owed) => !owed.some((one) => one.date === date && isOnTime(book, one)),
  );
  const gap = Date.parse(edition.puzzles[0].date ?? "") - Date.parse(book.streak.date);
  return missed || gap > 7 * 24 * hour ? 0 : book.streak.count;
}

/** @param {Book} book @param {Puzzle} solved */
export function streakAfter(book, solved) {
  if (!solved.date || solved.date <= book.streak.date || !isOnTime(book, solved)) return book.streak;
  return { count: 1 + (issuesOwed(book)[0]?.date === solved.date ? streakLength(book) : 0), date: solved.date };
}
