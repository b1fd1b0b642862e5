// Puzzles and dates, in words.
import { kindName } from "../form/pickers/reach.js";
import { capitalised } from "../shell/dom.js";

/** @import { Numbered, Survey } from "../types.js" */

/**
 * @param {string} date As 2027-03-01.
 * @param {Intl.DateTimeFormatOptions} parts
 */
const dateWords = (date, parts) =>
  new Date(`${date}T12:00Z`).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {string} date */
export const dayName = (date) => dateWords(date, { dateStyle: "full" }).replace(",", "");

/** @param {string} month As 2027-03. */
export const monthName = (month) => dateWords(`${month}-01`, { month: "long", year: "numeric" });

/** As it is printed: a level, or a difficulty. @param {Numbered} puzzle */
export const ratingOf = (puzzle) => (puzzle.byDifficulty ? `${puzzle.difficulty} of 10` : capitalised(puzzle.level));

/** "Kakuro 9 × 9, gentle, difficulty 4 of 10" @param {Numbered} puzzle */
export function puzzleWords({ kind, variant, rows, cols, level, difficulty, byDifficulty }) {
  const name = variant === "classic" ? kindName(kind) : `${capitalised(variant)} ${kindName(kind)}`;
  return `${name} ${cols} × ${rows}, ${byDifficulty ? "" : `${level}, `}difficulty ${difficulty} of 10`;
}

/**
 * A chapter's title, an issue's date or a pupil's name.
 * @param {Survey} survey
 * @param {number} group
 */
export function groupName({ use, groups }, group) {
  if (use === "column") return dayName(groups[group]);
  if (use === "book" && groups.length === 1) return groups[0] || "The whole book";
  return groups[group] || `${use === "book" ? "Chapter" : "Sheet"} ${group + 1}`;
}

/**
 * Every pupil has a puzzle 1.
 * @param {Survey} survey
 * @param {Numbered} puzzle
 */
export function puzzleName(survey, { number, group }) {
  return survey.use === "worksheets" ? `puzzle ${number} for ${groupName(survey, group)}` : `puzzle ${number}`;
}
