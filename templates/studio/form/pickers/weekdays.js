// Days of the week, which count from 0 for Monday.
import { endsOf, wordsIn } from "./values.js";

/** @import { Value } from "../../types.js" */

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** @type {Map<string, string>} */
const phrases = new Map(
  Object.entries({ daily: "mon-sun", "every day": "mon-sun", weekdays: "mon-fri", weekend: "sat-sun" }),
);

/** @param {string} word */
const dayOf = (word) => WEEKDAYS.findIndex((name) => word.length >= 3 && name.toLowerCase().startsWith(word));

/**
 * In order, or null unless it is all plain English weekdays.
 * @param {Value | undefined} value
 */
export function daysOf(value) {
  const named = new Set();
  for (const item of wordsIn(value)) {
    const [first, last] = endsOf(phrases.get(item) ?? item).map(dayOf);
    if (first < 0 || last < 0) return null;
    for (let day = first; day !== last; day = (day + 1) % 7) named.add(day);
    named.add(last);
  }
  return named.size ? [...WEEKDAYS.keys()].filter((day) => named.has(day)) : null;
}

/**
 * As a recipe writes them: "mon to wed, sat".
 * @param {number[]} days
 */
export function daysText(days) {
  const id = (/** @type {number} */ day) => WEEKDAYS[day].slice(0, 3).toLowerCase();
  const firsts = [...WEEKDAYS.keys()].filter((day) => days.includes(day) && !days.includes(day - 1));
  const run = (/** @type {number} */ first) => {
    let last = first;
    while (days.includes(last + 1)) ++last;
    return last === first ? id(first) : `${id(first)} to ${id(last)}`;
  };
  return firsts.map(run).join(", ");
}
