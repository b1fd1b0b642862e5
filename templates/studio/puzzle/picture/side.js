// A picture's settings, with each mistake at its field.
import { fieldsOf } from "../../form/field.js";
import { mistakeCard } from "../../form/mistakes.js";
import { h } from "../../shell/dom.js";
import { Tabs } from "../../shell/tabs.js";
import { namesIn } from "./options.js";
import { readyMadeSizes } from "./sizes.js";

/** @import { Form } from "../../form/field.js" */
/** @import { Mistake } from "../../types.js" */

const look = ["caption", "theme", "ink", "symbols", "language", "transparent"];
const size = ["width", "height", "dpi"];
const first = ["kind", "variant", "size", "level", "difficulty"];

/** A hint's "`--width 18px`" is the setting's name and a value. @param {string} text */
const withoutFlags = (text) => text.replace(/`--([a-z-]+) /g, "`$1: ").replace(/--([a-z-]+)/g, "$1");

/** Those that it may be about, the likeliest first. @param {Mistake} mistake */
function settingsNamedBy({ file, message, hint }) {
  return [...`${file} ${message} ${hint}`.matchAll(/(?:--|is not a )([a-z-]+)/g)].map(([, name]) => name);
}

/** @param {Form} form */
export function pictureSide(form) {
  const rest = namesIn(form).filter((name) => ![...first, ...look, ...size].includes(name));
  const groups = { Puzzle: [...first, ...rest], Look: look, Size: size };
  const tabs = new Tabs(
    { label: "Settings", class: "segments" },
    Object.entries(groups).map(([id, names]) => ({
      id,
      label: [id],
      panel: () => h("div", {}, id === "Size" && readyMadeSizes(form), fieldsOf(form, "generate", [], names)),
    })),
  );
  const element = h("section", { class: "picture-side", "aria-label": "Settings" }, tabs.list, tabs.panels);
  /** @type {HTMLElement[]} */
  let cards = [];

  /**
   * The result leads to the first of them.
   * @param {Mistake[]} mistakes
   * @param {string} suspect The setting to blame for a mistake that names none.
   */
  function showMistakes(mistakes, suspect) {
    for (const card of cards) card.remove();
    for (const box of element.querySelectorAll("[aria-invalid]")) box.removeAttribute("aria-invalid");
    const placed = mistakes.map((mistake) => {
      const name = [...settingsNamedBy(mistake), suspect].find((its) => namesIn(form).includes(its)) ?? "kind";
      const group = Object.entries(groups).find(([, names]) => names.includes(name))?.[0] ?? "";
      const open = tabs.chosen;
      // A panel is made when it is first chosen.
      if (!element.querySelector(`.field[data-key="${name}"]`)) for (const id of [group, open]) tabs.choose(id);
      const field = /** @type {HTMLElement} */ (element.querySelector(`.field[data-key="${name}"]`));
      const card = mistakeCard({
        ...mistake,
        message: withoutFlags(mistake.message),
        hint: withoutFlags(mistake.hint),
      });
      field.querySelector(":scope > .mistakes")?.append(card);
      field.hidden = false;
      if (!mistake.warning) field.querySelector("input.input")?.setAttribute("aria-invalid", "true");
      return { card, group, field };
    });
    cards = placed.map(({ card }) => card);
    return () => {
      tabs.choose(placed[0].group);
      placed[0].card.scrollIntoView({ block: "center" });
      /** @type {HTMLElement | null} */ (placed[0].field.querySelector(".input, :checked"))?.focus({
        preventScroll: true,
      });
    };
  }
  return { element, showMistakes };
}
