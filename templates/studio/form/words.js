// What the studio calls a recipe's keys and their values. A key that is not here goes by its own name.
import { capitalised } from "../shell/dom.js";
import { useOf } from "./usual.js";

/** @import { Field } from "./field.js" */

/** By `scope.name`, or else by name. @type {Record<string, string>} */
const labels = {
  size: "Grid size",
  teach: "Teach a technique",
  "max-clue": "Largest clue",
  "hide-operations": "Hide the operations",
  count: "Number of puzzles",
  avoid: "Avoid repeats from",
  "chapter.title": "Chapter title",
  "page.title": "Heading",
  text: "Opening text",
  "column.text": "Text",
  "special.text": "Text",
  "worksheets.text": "Instructions",
  paper: "Paper size",
  format: "File formats",
  dpi: "Resolution",
  before: "Pages before",
  after: "Pages after",
  from: "Puzzles from a file",
  pages: "Exact number of pages",
  "per-page": "Puzzles per page",
  solutions: "Answers",
  "solutions-per-page": "Answers per page",
  label: "Level label",
  site: "Web edition’s address",
  techniques: "Techniques in the guide",
  booklet: "Folded booklet",
  isbn: "ISBN",
  price: "List price",
  copyright: "Copyright notice",
  parts: "Parts of the book",
  closing: "Closing page",
  "page.logo": "Picture",
  cover: "Make a cover",
  spine: "Spine width",
  art: "Cover art",
  front: "Finished front",
  back: "Finished back",
  wrap: "Finished wrap",
  skip: "Dates to skip",
  puzzles: "Several puzzles",
  special: "Special days",
  "same-sheet": "Same sheet for all",
  example: "Worked example",
  "two-up": "Two sheets to a page",
};

/** By key, and then by value. @type {Record<string, Record<string, string>>} */
const choiceNames = {
  solutions: {
    back: "At the back",
    next: "Next page",
    "column.next": "Next issue",
    separate: "Separate file",
    none: "None",
  },
  format: { pdf: "PDF", svg: "SVG", png: "PNG", eps: "EPS", html: "Web edition" },
  order: { file: "As in the file", difficulty: "Easiest first" },
  hide: { openers: "Chapter openers" },
  printer: { kdp: "Amazon KDP", ingram: "IngramSpark", office: "an office printer", newspaper: "a newspaper" },
  language: { en: "English", de: "German", fr: "French", es: "Spanish" },
};

/**
 * For keys whose controls show the forms that the reader's help has to spell out.
 * @type {Record<string, string>}
 */
const shortHelp = {
  "book.subtitle": "A line under the title. Left empty, it gives the number of puzzles and their levels.",
  "chapter.title": "For its opening page and the contents.",
  "book.count": "In the book, or in each chapter if it has them.",
  "chapter.count": "In this chapter.",
  "worksheets.count": "For each pupil, each week.",
  "pupil.count": "For this pupil, each week.",
  weeks:
    "A sheet a week for each pupil, rising through the range of sizes, levels or difficulties. Weeks that you add stay at its top, until you choose all puzzles again.",
  pages: "The book gets as many puzzles as fit, in place of a number of your own.",
  isbn: "For the copyright page and the barcode. Leave it empty if your printer will give you one.",
  binding: "Hardcovers are for Amazon KDP only.",
  variant: "A twist on the usual rules.",
  size: "One size, or a range that grows.",
  level: "Which techniques a puzzle needs.",
  difficulty: "From 1, a first puzzle, to 10. Use it in place of a level, or to choose within one.",
  from: "Print puzzles that you already have. Any kind, size or level then chooses among them.",
  "special.from": "Print a puzzle that you already have.",
  avoid: "None of the puzzles of these other books, columns or sheets will appear here.",
  paper: "The size of the finished page.",
  printer: "The files are checked against this printer's rules.",
  theme: "The typefaces, lines and ornaments.",
  language: "For the rules, headings and lessons.",
  symbols: "What a Sudoku is printed with.",
  colours: "For the background, the accent and the text.",
  margins: "From the edge of the page to the nearest ink. Narrow is just inside the printer's limit.",
  days: "The weekdays that have an issue.",
  "time-zone": "Where the web edition’s day turns.",
  "column.dates": "When the column runs.",
  "generate.size": "How many cells to a side.",
  "generate.teach": "A technique that the puzzle will need.",
  "generate.ink": "With colour, cages and boxes are tinted.",
  "generate.language": "For the signs in clues, and the picture's description.",
};

/** Other words by which people look for a key. @type {Record<string, string>} */
export const otherWords = {
  kind: "type sudoku kakuro killer calcudoku futoshiki",
  count: "how many",
  seed: "random shuffle choose again new",
  avoid: "duplicates series",
  paper: "trim dimensions",
  pages: "length extent",
  printer: "amazon ingramspark",
  ink: "color greyscale",
  theme: "font typeface style",
  solutions: "key",
  format: "export download",
  height: "depth",
  margins: "gutter",
  site: "url link website",
  stock: "paper",
  blurb: "description",
  colours: "colors",
  art: "image photo",
  pupils: "students class roster",
};

/**
 * @param {Record<string, string>} table
 * @param {string} name
 * @param {string} scope
 */
const lookUp = (table, name, scope = "") => table[`${scope}.${name}`] ?? (Object.hasOwn(table, name) && table[name]);

/** @param {string} name */
const spaced = (name) => capitalised(name.replaceAll("-", " "));

/**
 * @param {string} name
 * @param {string} [scope]
 */
export const labelOf = (name, scope) => lookUp(labels, name, scope) || spaced(name);

/**
 * A key's value as its control shows it.
 * @param {string} name
 * @param {string} value
 * @param {string} [scope]
 */
export function choiceName(name, value, scope) {
  if (name === "paper" && /^\d/.test(value)) return value.replace("x", " × ").replace(/(?<=\d)(?=[a-z])/, " ");
  return lookUp(choiceNames[name] ?? {}, value, scope) || (/^[a-z][a-z\d -]*$/.test(value) ? spaced(value) : value);
}

/**
 * A key's help, less the sentences about other sorts of recipe.
 * @param {Pick<Field, "form" | "key" | "scope">} field
 */
export function helpOf({ form, key, scope }) {
  const use = ["book", "column", "worksheets"].includes(scope) ? scope : form.project && useOf(form.value([]));
  const sentences = (lookUp(shortHelp, key.name, scope) || key.help).split(/(?<=\.) /).flatMap((sentence) => {
    const [, uses, rest] = /^In a ((?:book|column|worksheet)[^,]*), (.*)/.exec(sentence) ?? [];
    if (!uses) return sentence;
    return use && uses.includes(use.replace(/s$/, "")) ? capitalised(rest) : [];
  });
  const named = (/** @type {string} */ word) => form.catalogue.keys.some(({ name }) => name === word);
  return sentences
    .join(" ")
    .replaceAll("'", "’")
    .replace(/`([^`]*)`/g, (_, word) => `“${named(word) ? labelOf(word, scope) : word}”`);
}
