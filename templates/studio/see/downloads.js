// Makes the files, and offers them singly or together.
import { openDialog } from "../shell/dialogs.js";
import { button, counted, fill, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { Refusal, sentenceOf } from "../shell/server.js";
import { instructions } from "./instructions.js";
import { progressMeter } from "./progress.js";
import { mistakeList, proofList } from "./status.js";

/** @import { Project } from "../shell/project.js" */
/** @import { Mistake, Path, State, Survey } from "../types.js" */
/** @typedef {NonNullable<State["built"]>} Built */
/** @typedef {Built["files"][number]} File */

/** @param {number} bytes */
const sizeWords = (bytes) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

/**
 * What each file is, by what follows the recipe's name in its own, in the order in which they are offered.
 * @param {Survey} survey
 * @returns {Record<string, string>}
 */
function fileNames({ use }) {
  return {
    "-booklet.pdf": "Booklet, to fold",
    ".pdf": { book: "Pages", column: "Proof of every issue", worksheets: "Worksheets" }[use],
    "-cover.pdf": "Cover",
    "-answers.pdf": use === "worksheets" ? "Answer key" : "Answers",
    ".html": "Web edition",
    ".puzzles.jsonl": "The puzzles as data",
  };
}

/**
 * @param {Project} project
 * @param {File} file
 * @param {string} [label]
 */
function fileRow(project, { name, download, bytes }, label) {
  const words = h("span", {}, label && h("strong", {}, label), h("span", { class: label ? "muted" : "" }, download));
  const link = h(
    "a",
    { href: project.addressOf("built", { name }), download },
    words,
    h("span", { class: "muted" }, sizeWords(bytes)),
    icon(icons.download),
  );
  return h("li", {}, link);
}

/**
 * @param {Project} project
 * @param {Built} built
 * @param {Survey} survey
 */
function offer(project, { files, zip }, survey) {
  const stem = project.name.replace(/\.ya?ml$/, "");
  const rows = Object.entries(fileNames(survey)).flatMap(([ending, label]) =>
    files.filter(({ name }) => name === `out/${stem}${ending}`).map((file) => fileRow(project, file, label)),
  );
  const pieces = files.filter(({ name }) => name.startsWith(`out/${stem}/`));
  const list = h("ul", { class: "files many" });
  const more = h(
    "details",
    { ontoggle: () => list.firstChild ?? fill(list, ...pieces.map((file) => fileRow(project, file))) },
    h("summary", {}, `${survey.use === "column" ? "Each issue" : "Each page"}: ${counted(pieces.length, "file")}`),
    list,
  );
  const all = h(
    "a",
    { class: "button primary", href: project.addressOf("zip"), download: zip },
    icon(icons.download),
    "Download all as a ZIP",
  );
  const booklet = files.some(({ name }) => name === `out/${stem}-booklet.pdf`);
  const there = zip === `${stem}.zip` ? "" : `, under the name “${stem}”`;
  const kept = h("p", { class: "muted" }, `They are also in the folder “out”, beside your work${there}.`);
  return h(
    "div",
    { class: "offer" },
    h("div", { class: "stack" }, h("ul", { class: "files" }, ...rows), pieces.length > 0 && more, all, kept),
    instructions(survey, booklet),
  );
}

/**
 * What no check can see is wrong, and print would keep for good: a starting point's author, or a guessed spine.
 * @param {Project} project
 * @param {Survey} survey
 * @param {(path: Path) => void} show
 */
function reminders(project, { printer, documents }, show) {
  /** @type {(words: string, action: string, path: Path) => HTMLElement} */
  const reminder = (words, action, path) => {
    const mend = button({ class: "button small" }, () => show(path), action);
    return h("p", { class: "reminder" }, icon(icons.warning), h("span", {}, words), mend);
  };
  const key = ["author", "credit"].find((name) => String(project.value([name])).includes("Your Name"));
  const spine = project.value(["cover", "spine"]);
  const check = `Check it against ${printer.name}’s own figure for ${counted(documents[0]?.pages ?? 0, "page")}.`;
  return [
    key ? reminder("These files still say “Your Name”.", "Put in your own", [key]) : [],
    spine ? reminder(`The spine is set to ${spine}. ${check}`, "Change it", ["cover", "spine"]) : [],
  ].flat();
}

/**
 * @param {Project} project
 * @param {(mistake: Mistake) => void} reveal
 */
async function showDownloads(project, reveal) {
  const meter = progressMeter();
  meter.show({ stage: "Making the files", done: 0, total: 0 });
  const close = () => dialog.close();
  const body = h("div", { class: "stack" }, h("div", { class: "making" }, meter.element, button({}, close, "Cancel")));
  const news = h("p", { class: "unseen", role: "status" });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog({ title: "Download", class: "wide" }, body, news);
  const open = new AbortController();
  let building = true;
  dialog.addEventListener("close", () => {
    open.abort();
    if (building) project.cancel();
  });
  project.watch(() => project.state.working && meter.show(project.state.working), open.signal);

  const failure = await project.build(open.signal).catch((error) => error);
  building = false;
  if (!dialog.open) return;
  if (failure instanceof Refusal && !failure.status) return close();
  /**
   * It draws only when there is something new to say.
   * @param {string} words
   * @param {() => (HTMLElement | false | null)[]} draw
   */
  const show = (words, draw) => {
    if (news.textContent === words) return;
    news.textContent = words;
    fill(body, ...draw());
    if (!dialog.contains(document.activeElement)) dialog.querySelector("h2")?.focus();
  };
  // The state may come after the build's own answer.
  project.watch(() => {
    const { state, survey } = project;
    const { built, proof } = state;
    const mistakes = () => state.mistakes.length > 0 && mistakeList(project, reveal, close);
    if (failure) {
      const known = !project.trouble && state.settled && state.mistakes.some(({ warning }) => !warning);
      const words = known ? "There is something to mend before the files can be made." : "No files were made.";
      show(words, () => [h("p", {}, words), known ? mistakes() : h("p", {}, sentenceOf(failure))]);
    } else if (built && proof && survey?.id === state.preview) {
      const notes = reminders(project, survey, (path) => (close(), reveal(/** @type {Mistake} */ ({ path }))));
      const words = ["Your files are ready.", ...notes.map((note) => note.querySelector("span")?.textContent)].join(
        " ",
      );
      show(words, () => [...notes, offer(project, built, survey), mistakes(), proofList(proof, survey)]);
    } else if (news.textContent && !built) {
      close(); // Another tab or program has changed the recipe.
    }
  }, open.signal);
}

/**
 * @param {Project} project
 * @param {(mistake: Mistake) => void} reveal
 */
export function downloadButton(project, reveal) {
  const own = { class: "button primary", "aria-haspopup": "dialog" };
  return button(own, () => showDownloads(project, reveal), icon(icons.download), "Download");
}
