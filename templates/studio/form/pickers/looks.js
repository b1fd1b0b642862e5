// Themes, and cover designs as they would look on the user's own book.
import { capitalised, h } from "../../shell/dom.js";
import { fontButton } from "../lists/fonts.js";
import { asText } from "../typing.js";
import { choiceGroup, remark, say } from "./choices.js";
import { namedOrOwn } from "./named.js";
import { coverPicture, fixedPicture } from "./pictures.js";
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

/** A whole page is too small here to tell one theme from another, so each has a card in its own type and colours. */
const specimen = { kind: "calcudoku", size: 3, caption: "Puzzles", ink: "colour", width: "96px", height: "96px" };

/**
 * @param {Field} field
 * @returns {Control}
 */
export function themePicker(field) {
  const { catalogue, viewer, signal } = field.form;
  const picture = (/** @type {string} */ theme) => () => fixedPicture({ ...specimen, theme }, signal);
  const choices = field.key.choices.map((value) => ({
    value,
    name: capitalised(value),
    line: `${catalogue.themes.find(({ id }) => id === value)?.description}.`,
    picture: picture(value),
  }));
  return namedOrOwn(field, {
    look: "cards pages themes",
    choices,
    usual: () => "classic",
    picture,
    offer: fontButton(field),
    chosen: () => viewer?.show("puzzles"),
  });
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
    picture: () => coverPicture(field, value),
  }));
  const group = choiceGroup(field, "cards pages", (value) => {
    field.set(value);
    field.form.viewer?.show("cover");
  });
  const [note, written] = [remark(), writtenBox(field)];
  const element = h("div", { class: "picker" }, group.element, note, written.element);
  // The frames have their shape before their pictures come.
  const { project, signal } = field.form;
  project?.watch(() => {
    const page = project.survey?.documents[0];
    if (page) element.style.setProperty("--shape", `${Math.max(0.6, page.width / page.height).toFixed(3)}`);
  }, signal);
  const sync = () => {
    const value = asText(field.value()) || choices[0].value;
    const chosen = choices.find((choice) => choice.value === value);
    group.show(choices, [value]);
    written.sync(Boolean(chosen));
    say(note, chosen?.line ?? "");
  };
  return { element, sync };
}
