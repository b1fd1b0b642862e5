// What the program tells the page. Lengths are in points, and documents, pages and puzzles count from 0.

/** @typedef {(string | number)[]} Path Keys and positions, from the top of a recipe. */
/** @typedef {null | string | List | Values} Value As it was typed: `24` and `yes` are text. */
/** @typedef {Value[]} List */
/** @typedef {{ [key: string]: Value }} Values */

/**
 * @typedef {{ op: "set" | "insert", path: Path, value: Value }
 *   | { op: "remove", path: Path }
 *   | { op: "rename", path: Path, to: string }
 *   | { op: "move", path: Path, to: number }} Edit
 */

/**
 * @typedef {object} Mistake
 * @property {string} message Words to type stand between backticks, as they do in the hint.
 * @property {string} hint
 * @property {boolean} warning
 * @property {string} file
 * @property {number} line From 1, or 0 if unknown; so is the column.
 * @property {number} column
 * @property {number} length
 * @property {string} quote
 * @property {Path | null} path
 * @property {{ edits: Edit[], note?: string }[]} remedies
 */

/**
 * @typedef {object} State
 * @property {number} serial Changes with anything else.
 * @property {string} name The recipe's file.
 * @property {string} version Changes with the text.
 * @property {boolean} missing The file has been removed.
 * @property {string} text
 * @property {Values | null} values Null if the text's syntax is broken.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {{ stage: string, done: number, total: number } | null} working A total of 0 is unknown.
 * @property {boolean} settled The pages or the mistakes are those of this version.
 * @property {boolean} paused The work was cancelled.
 * @property {Mistake[]} mistakes Warnings too.
 * @property {number | null} preview The last good pages.
 * @property {boolean} current Those are of this version.
 * @property {{ puzzles: number, answers: number, smallestType: number, thinnestLine: number } | null} proof
 *   What was read back, once the printer's check has passed.
 * @property {{ files: { name: string, download: string, bytes: number }[], zip: string, notes: string[] } | null} built
 */

/** @typedef {[left: number, top: number, width: number, height: number]} Box From the corner of the trim. */
/** @typedef {{ puzzle: number, answer: boolean, box: Box }} GridPlace */

/**
 * @typedef {object} Paper What becomes one PDF.
 * @property {"main" | "answers" | "cover" | "issue"} role
 * @property {string} name
 * @property {number} pages
 * @property {number} width
 * @property {number} height
 * @property {number} bleed Its pictures have this much more on each side.
 * @property {boolean} bound Its first page is a right-hand one.
 * @property {{ title: string, page: number, depth: number }[]} bookmarks
 * @property {Record<string, number>} [parts] The first page of each of a book's parts.
 * @property {{ inside: number, outside: number }} [margins] The least that the printer allows.
 * @property {{ back: Box, spine: Box, front: Box, barcode: Box, safety: number }} [cover]
 */

/**
 * @typedef {object} Numbered
 * @property {string} slot
 * @property {number} number
 * @property {number} group Its chapter, issue or pupil.
 * @property {string} kind
 * @property {string} variant
 * @property {number} rows
 * @property {number} cols
 * @property {string} level
 * @property {number} difficulty
 * @property {boolean} byDifficulty It is printed with its difficulty, and not its level.
 * @property {boolean} guest It comes from a file, and so cannot be replaced.
 * @property {number} page Or -1, as the next may be.
 * @property {number} answerPage
 */

/**
 * @typedef {object} Survey
 * @property {"book" | "column" | "worksheets"} use
 * @property {string} title
 * @property {{ id: string, name: string }} printer
 * @property {string} paper
 * @property {"black" | "colour"} ink
 * @property {{ binding: string, stock: string, bleed: number, spine: number | null, cost: Cost | null } | null} book
 * @property {string[]} fontNotes
 * @property {Paper[]} documents The main one is first. A recipe that is only a web edition has none.
 * @property {string[]} groups Chapters' titles, issues' dates or pupils' names.
 * @property {Numbered[]} puzzles
 */

/** @typedef {{ printing: string, lowestPrice: string, dated: string, price?: string, royalty?: string }} Cost */

/**
 * @typedef {object} Key A row of the recipe reader's table.
 * @property {string} name
 * @property {string[]} scopes Where it may stand: book, column, worksheets, chapter, pupil, cover and so on.
 * @property {string} type
 * @property {string} help
 * @property {string[]} choices
 * @property {string} default A value, a phrase such as "the printer's", or "".
 * @property {string} files The sort of file that it may name, or "".
 * @property {boolean} byWeekday A column may give it as a map of weekdays.
 */

/** @typedef {{ keys: Key[] } & Record<string, any[]>} Catalogue It also has each listing of `cagepress list --json`. */

export {};
