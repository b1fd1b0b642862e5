// A mistake in the words of the screen, with its remedies as buttons.
import { button, h, icon } from "../shell/dom.js";
import { withoutCommands } from "../shell/hints.js";
import { icons } from "../shell/icons.js";
import { sentenceOf } from "../shell/server.js";
import { knownKeys } from "./form.js";
import { partAdded } from "./lists/parts.js";
import { keyAt, remedyWords } from "./remedies.js";
import { mayChooseAgain } from "./seed.js";
import { choiceName, labelOf } from "./words.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Mistake } from "../types.js" */

const reroll = /`--reroll ([^`]+)`/;
const unlistedPart = /^add `([a-z-]+)` to `parts`/;
const unknownKey = /^unknown key/;
const lockRemoval = /\bdelete ([^,;]*?\.lock\b(, which [^;]*)?|it(?= to choose new puzzles))/;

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
  const termed = text.replace(/`([^`]*)`|(?<= )[\d.]+x[\d.]+(?:in|mm)\b/g, (size, words) =>
    words === undefined ? choiceName("paper", size) : `\`${term(words)}\``,
  );
  return text && sentenceOf(termed);
}

/**
 * A hint as it reads above the buttons of `remedyButtons`.
 * @param {string} hint
 */
export function besideButtons(hint) {
  return withoutCommands(
    hint
      .replace(/the lock was left as it is; `--reroll [^`]+` replaces the puzzle/, "")
      .replace(/build with `--reroll ([^`]+)`/, "replace the puzzle of $1")
      .replace(lockRemoval, "start afresh"),
  );
}

/**
 * A hint, less its opening clause if that only lists settings and each has its button.
 * @param {Mistake} mistake
 */
function beyondRemedies({ hint, remedies }) {
  const [first, ...others] = hint.split("; ");
  const rest = remedies.reduce((text, { note }) => text.replace(`(${note})`, ""), first).replace(/`[^`]*`/g, "");
  const ways = rest.split(/\bor\b|,(?! or)/).length;
  const bare = /^(try|did you mean|remove)([ ,?\d]|or|with|and|in|each|chapters?|remove)*$/.test(rest);
  return bare && ways <= remedies.length ? others.join("; ") : hint;
}

/** @param {Mistake} mistake */
export const messageOf = (mistake) =>
  reworded(mistake.message.replace(unknownKey, "there is no setting called"), mistake);

/**
 * A button for each way to mend a mistake.
 * @param {Mistake} mistake
 * @param {Project} project
 * @param {() => void} leave It is called first.
 */
export function remedyButtons({ message, hint, path, remedies }, project, leave = () => {}) {
  /** @type {(words: string, action: () => unknown, note?: string) => HTMLElement} */
  const offer = (words, action, note) =>
    button(
      { class: "button small" },
      (event) => event.detail > 1 || (leave(), action()),
      h("span", {}, words, note && h("span", { class: "muted" }, ` (${note})`)),
    );
  const offers = remedies.map(({ edits, note }) => offer(remedyWords(edits), () => project.edit(edits), note));
  if (path && unknownKey.test(message)) offers.push(offer("Remove it", () => project.set(path, undefined)));
  const part = unlistedPart.exec(hint)?.[1];
  if (part)
    offers.push(offer("Add it in the usual place", () => project.edit([partAdded(project.value(["parts"]), part)])));
  const slot = reroll.exec(hint)?.[1];
  if (slot) offers.push(offer(`Replace puzzle ${slot}`, () => project.replace([slot])));
  if (lockRemoval.test(hint)) {
    offers.push(offer("Start afresh", async () => (await mayChooseAgain()) && project.replace([])));
  }
  return offers.length > 0 && h("div", { class: "remedies" }, ...offers);
}

/**
 * A mistake in words, with its remedies if it is a recipe's.
 * @param {Mistake} mistake
 * @param {Project | null} [project]
 * @param {() => void} [leave] It is called before a remedy.
 */
export function mistakeCard(mistake, project, leave) {
  const hint = reworded(besideButtons(project ? beyondRemedies(mistake) : mistake.hint), mistake);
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
      project && remedyButtons(mistake, project, leave),
    ),
  );
}
