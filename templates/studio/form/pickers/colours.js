// A cover's background, accent and text.
import { h, newId } from "../../shell/dom.js";
import { alike } from "../../shell/project.js";
import { themeBase } from "../lists/fonts.js";
import { asText, hesitation, saveAsTyped } from "../typing.js";
import { choiceGroup } from "./choices.js";
import { writtenBox } from "./written.js";

/** @import { Value } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

const roles = ["Background", "Accent", "Text"];

/** @type {Record<string, string[]>} */
const palettes = {
  Claret: ["#6e1a2b", "#e0b040", "#fbf3df"],
  Forest: ["#1d4a38", "#e8c170", "#fbf3df"],
  Lagoon: ["#0f6670", "#ffc857", "#ffffff"],
  Plum: ["#40265e", "#f2a0b8", "#ffffff"],
  Ink: ["#17191e", "#ffd23f", "#ffffff"],
  Sky: ["#cfe6f5", "#c93a24", "#16294d"],
  Linen: ["#f7eed8", "#b5432a", "#2b2622"],
};

/**
 * As `#rrggbb`, or "" if it is no colour.
 * @param {string} text
 * @param {{ id: string, hex: string }[]} shades The names that are not the web's colours in print.
 */
function hexOf(text, shades) {
  const word = text.toLowerCase().replace(/^([\da-f]{3}){1,2}$/, "#$&");
  const inks = word.startsWith("cmyk") ? (word.match(/\d+/g) ?? []).map((ink) => 1 - Number(ink) / 100) : [];
  const light = inks.slice(0, 3).map((ink) => Math.round(255 * ink * inks[3]));
  const colour =
    inks.length === 4
      ? `rgb(${light.join(" ")})`
      : (shades.find(({ id }) => id === word)?.hex ?? word.replaceAll(" ", ""));
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen || !CSS.supports("color", colour)) return "";
  pen.fillStyle = colour;
  return /^#\w{6}$/.test(pen.fillStyle) ? pen.fillStyle : "";
}

/**
 * The commas of `cmyk(90, 60, 10, 30)` do not part colours, even where they have parted a list.
 * @param {Value | undefined} value
 */
const coloursIn = (value) => (asText(value).match(/(?:\([^)]*\)?|[^,])+/g) ?? []).flatMap((one) => one.trim() || []);

/**
 * @param {Field} field
 * @returns {Control}
 */
export function colourPicker(field) {
  const { form } = field;
  let [theme, base] = ["", "classic"];
  /** For a theme file, those of the one that it extends. @returns {string[]} */
  const themeColours = () => {
    const { themes } = form.catalogue;
    return (themes.find(({ id }) => id === base) ?? themes[0]).cover;
  };
  /** @type {(colours: string[], run?: string) => unknown} */
  const set = (colours, run) => {
    form.viewer?.show("cover");
    return field.set(colours.length ? colours : undefined, run);
  };
  /** Only the last colours can be left out, so the theme's stand in for any gap. */
  const setOne = (/** @type {number} */ role, /** @type {string} */ colour, /** @type {string} */ run) => {
    const colours = coloursIn(field.value());
    colours[role] = colour;
    const wanted = Array.from(colours, Boolean).lastIndexOf(true) + 1;
    return set(
      Array.from({ length: wanted }, (_, at) => colours[at] || themeColours()[at]),
      run,
    );
  };

  const themeSwatch = h("span", { class: "palette" });
  const paint = (/** @type {HTMLElement} */ swatch, /** @type {string[]} */ colours) => {
    roles.forEach((role, at) => swatch.style.setProperty(`--swatch-${role.toLowerCase()}`, colours[at]));
    return swatch;
  };
  const choices = [
    { value: "", name: "Theme’s", picture: () => themeSwatch },
    ...Object.entries(palettes).map(([name, colours]) => ({
      value: name,
      name,
      picture: () => paint(h("span", { class: "palette" }), colours),
    })),
  ];
  const group = choiceGroup(field, "cards palettes", (name) => set(name ? palettes[name] : []));

  const rows = roles.map((role, at) => {
    const well = h("input", { type: "color", "aria-label": `Pick the ${role.toLowerCase()} colour` });
    const box = h("input", { class: "input", id: newId(), autocomplete: "off", spellcheck: "false" });
    let run = "";
    well.addEventListener("input", () => setOne(at, well.value, (run ||= `${newId()}-${Date.now()}`)));
    well.addEventListener("change", () => (run = ""));
    const showText = saveAsTyped(box, {
      value: () => coloursIn(field.value())[at],
      set: (text, run) => setOne(at, asText(text), run),
      signal: form.signal,
      wait: hesitation,
    });
    const show = (/** @type {string[]} */ colours) => {
      showText();
      const hex = hexOf(colours.length ? (colours[at] ?? "") : themeColours()[at], form.catalogue.colours);
      if (hex && !run) well.value = hex;
      well.classList.toggle("blank", !hex);
      box.placeholder = colours.length ? "Automatic" : "The theme’s";
    };
    return { parts: [h("label", { for: box.id }, role), well, box], show };
  });

  const written = writtenBox(field);
  const sync = () => {
    if (theme !== (theme = asText(form.value(["theme"])))) {
      themeBase(theme).then((name) => {
        base = name;
        sync();
      });
    }
    const colours = coloursIn(field.value());
    paint(themeSwatch, themeColours());
    group.show(choices, colours.length ? Object.keys(palettes).filter((name) => alike(palettes[name], colours)) : [""]);
    for (const row of rows) row.show(colours);
    written.sync(colours.length <= roles.length);
  };
  const table = h("div", { class: "colour-rows" }, ...rows.flatMap(({ parts }) => parts));
  return { element: h("div", { class: "picker" }, group.element, table, written.element), sync };
}
