// Themes and cover designs, each shown on the user's own book.
import { capitalised, h } from "../../shell/dom.js";
import { fontDropper } from "../lists/fonts.js";
import { asText } from "../typing.js";
import { choiceGroup, remark, say } from "./choices.js";
import { namedOrOwn } from "./named.js";
import { samplePicture } from "./pictures.js";
import { writtenBox } from "./written.js";

/** @import { Control, Field } from "../field.js" */

/** @type {Record<string, string | undefined>} */
const designs = {
  pencil: "A puzzle, a pencil and a seal, above a band of colour.",
  bold: "Huge capitals, to be read in a thumbnail.",
  elegant: "A ruled frame and spaced capitals, as if tooled in gold.",
  bands: "A pale band between two of colour.",
  tiles: "Tiles round a puzzle, in a new pattern for each volume.",
  notebook: "An exercise book with a puzzle taped in.",
};

/**
 * Gives the frames their shape before their pictures come.
 * @param {Field} field
 * @param {HTMLElement} element
 */
function shapeAsPages({ form }, element) {
  form.project?.watch(() => {
    const { use, documents = [] } = form.project?.survey ?? {};
    const page = use === "column" ? (documents.find(({ role }) => role === "issue") ?? documents[0]) : documents[0];
    if (page) element.style.setProperty("--shape", `${Math.max(0.6, page.width / page.height).toFixed(3)}`);
  }, form.signal);
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function themePicker(field) {
  const { catalogue, project, viewer } = field.form;
  const picture = (/** @type {string} */ theme) => () =>
    samplePicture(field, theme, { fallback: { kind: "calcudoku", size: 4, theme } });
  const choices = field.key.choices.map((value) => ({
    value,
    name: capitalised(value),
    line: `${catalogue.themes.find(({ id }) => id === value)?.description}.`,
    picture: picture(value),
  }));
  const control = namedOrOwn(field, {
    look: project ? "cards pages" : "cards",
    choices,
    usual: () => "classic",
    picture,
    offer: fontDropper(field).element,
    chosen: () => viewer?.show("puzzles"),
  });
  shapeAsPages(field, control.element);
  return control;
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function designPicker(field) {
  const choices = field.key.choices.map((value) => ({
    value,
    name: capitalised(value),
    line: designs[value],
    picture: () => samplePicture(field, value, { face: true }),
  }));
  const group = choiceGroup(field, "cards pages", (value) => {
    field.set(value);
    field.form.viewer?.show("cover");
  });
  const [note, written] = [remark(), writtenBox(field)];
  const element = h("div", { class: "picker" }, group.element, note, written.element);
  shapeAsPages(field, element);
  const sync = () => {
    const value = asText(field.value()) || choices[0].value;
    const chosen = choices.find((choice) => choice.value === value);
    group.show(choices, [value]);
    written.sync(Boolean(chosen));
    say(note, chosen?.line ?? "");
  };
  return { element, sync };
}
