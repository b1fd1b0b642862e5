// A mistake in the words of the screen, with its remedies as buttons.
import { button, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { sentenceOf } from "../shell/server.js";
import { knownKeys } from "./form.js";
import { keyAt, remedyWords } from "./remedies.js";
import { mayChooseAgain } from "./seed.js";
import { choiceName, labelOf } from "./words.js";

/** @import { Edit, Mistake } from "../types.js" */

const reroll = /`--reroll ([^`]+)`/;
const unknownKey = /^unknown key/;
const lockRemoval = /\bdelete [^,;]*?\.lock\b/;

/**
 * A message or hint as a sentence, with keys and their values as the settings show them.
 * @param {string} text
 * @param {Mistake} mistake
 */
function reworded(text, { path }) {
  const here = keyAt(path ?? []);
  const own = knownKeys().find(({ name }) => name === here.name);
  const isKey = (/** @type {string} */ word) => knownKeys().some(({ name }) => name === word);
  /** @type {(words: string) => string} */
  const term = (words) => {
    const inner = /^[a-z-]+: \{([a-z-]+: .+)\}$/.exec(words)?.[1];
    if (inner) return inner.split(", ").map(term).join(", ");
    const [, name, value] = /^([a-z-]+): (.+)$/.exec(words) ?? [];
    if (isKey(name)) return `${labelOf(name, here.scope)}: ${choiceName(name, value.replace(/^\[(.*)\]$/, "$1"))}`;
    if (own?.choices.includes(words)) return choiceName(own.name, words);
    return isKey(words) ? labelOf(words, here.scope) : words;
  };
  return text && sentenceOf(text.replace(/`([^`]*)`/g, (_, words) => `\`${term(words)}\``));
}

/**
 * A hint, less what only a terminal could follow.
 * @param {string} hint
 */
function withoutCommands(hint) {
  return hint
    .replace(/the lock was left as it is; `--reroll [^`]+` replaces the puzzle/, "")
    .replace(/build with `--reroll ([^`]+)`/, "replace the puzzle of $1")
    .replace("that `cagepress list formats` shows", "that cagepress reads")
    .replace(lockRemoval, "start afresh")
    .split("; ")
    .filter((clause) => !/`cagepress |(^|[ `])--[a-z]/.test(clause))
    .join("; ");
}

/**
 * Whether a hint only lists settings, and each has its button.
 * @param {Mistake} mistake
 */
function saidByRemedies({ hint, remedies }) {
  const rest = hint.replace(/`[^`]*`/g, "");
  const ways = rest.split(/\bor\b|,(?! or)/).length;
  return ways <= remedies.length && /^(try|did you mean)([ ,?\d]|or|with|and|in|each|chapters?)*$/.test(rest);
}

/** @param {Mistake} mistake */
export const messageOf = (mistake) =>
  reworded(mistake.message.replace(unknownKey, "there is no setting called"), mistake);

/**
 * A mistake in words, with a button for each remedy if there is a way to `apply` one.
 * @param {Mistake} mistake
 * @param {(edits: Edit[]) => unknown} [apply]
 * @param {(slots: string[]) => unknown} [replace] As in `Project`.
 */
export function mistakeCard(mistake, apply, replace) {
  /**
   * @param {string} words
   * @param {() => unknown} action
   * @param {string} [note]
   */
  const offer = (words, action, note) =>
    button(
      { class: "button small" },
      (event) => event.detail > 1 || action(),
      h("span", {}, words, note && h("span", { class: "muted" }, ` (${note})`)),
    );
  const offers = apply
    ? mistake.remedies.map(({ edits, note }) => offer(remedyWords(edits), () => apply(edits), note))
    : [];
  const { path } = mistake;
  if (apply && path && unknownKey.test(mistake.message))
    offers.push(offer("Remove it", () => apply([{ op: "remove", path }])));
  const slot = reroll.exec(mistake.hint)?.[1];
  if (replace && slot) offers.push(offer(`Replace puzzle ${slot}`, () => replace([slot])));
  if (replace && lockRemoval.test(mistake.hint)) {
    offers.push(offer("Start afresh", async () => (await mayChooseAgain()) && replace([])));
  }
  const hint = apply && saidByRemedies(mistake) ? "" : reworded(withoutCommands(mistake.hint), mistake);
  // The recipe's own lines mean nothing beside a field, but those of another file are all that there is to go by.
  const elsewhere = mistake.file && mistake.line > 0 && !/\.(lock|ya?ml)$/.test(mistake.file);
  return h(
    "div",
    { class: mistake.warning ? "mistake warning" : "mistake" },
    icon(mistake.warning ? icons.warning : icons.error),
    h(
      "div",
      {},
      h(
        "p",
        { class: "message" },
        h("span", { class: "unseen" }, mistake.warning ? "Warning: " : "Mistake: "),
        messageOf(mistake),
      ),
      elsewhere && h("p", {}, `This is in ${mistake.file}, on line ${mistake.line}.`),
      hint && h("p", {}, hint),
      offers.length > 0 && h("div", { class: "remedies" }, ...offers),
    ),
  );
}
