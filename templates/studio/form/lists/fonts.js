// The user's own fonts, which a recipe gets through a theme file that extends a bundled theme.
import { openDialog } from "../../shell/dialogs.js";
import { button, fill, h } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { alike, valueAt } from "../../shell/project.js";
import { get, post } from "../../shell/server.js";
import { isMap } from "../form.js";
import { asText } from "../typing.js";
import { dropZone, signed } from "./dropzone.js";
import { filesOf, reasonOf, stemOf, upload } from "./uploads.js";

/** @import { Edit, Value, Values } from "../../types.js" */
/** @import { Field } from "../field.js" */
/** @typedef {Record<string, string>} Family Files by face, as the theme names them. */

const FACES = { regular: "Regular", bold: "Bold", italic: "Italic" };
/** A theme's key, what it is called, and the key that follows it unless it was set apart. */
const USES = [
  ["headings", "Headings", ""],
  ["text", "Body text", ""],
  ["digits", "Digits in grids", "clues"],
];

/** @param {string} theme */
const isFile = (theme) => theme.includes(".");

/**
 * The bundled theme that a value of `theme` is, or extends.
 * @param {string} theme
 */
export async function themeBase(theme) {
  if (!isFile(theme)) return theme || "classic";
  const file = await get("theme-fonts", { name: theme }).catch(() => null);
  return asText(file?.values?.extends).toLowerCase() || "classic";
}

/**
 * @param {Value | undefined} value
 * @returns {Family}
 */
function familyOf(value) {
  if (!isMap(value)) return value ? { regular: asText(value) } : {};
  return Object.fromEntries(Object.entries(value).map(([face, file]) => [face, asText(file)]));
}

/**
 * The face that a font's file name suggests, or "" for such as a light or a bold italic.
 * @param {string} name
 */
function faceOf(name) {
  const stem = stemOf(name);
  const [bold, italic] = [/bold|[-_ ]bd?$/i.test(stem), /italic|oblique|[-_ ]it?$/i.test(stem)];
  if ((bold && italic) || /(semi|demi|extra|ultra).?bold|(thin|light|medium|black|heavy).?(italic)?$/i.test(stem))
    return "";
  return bold ? "bold" : italic ? "italic" : "regular";
}

/**
 * Changes `family` as fonts are dropped or chosen.
 * @param {string} title
 * @param {Family} family
 * @param {boolean} slanted Whether it has an italic.
 * @param {{ fonts: Set<string>, up: string, signal: AbortSignal, changed: () => void }} shared
 */
function familyColumn(title, family, slanted, { fonts, up, signal, changed }) {
  const faces = Object.entries(FACES).filter(([face]) => slanted || face !== "italic");
  const selects = faces.map(([face]) => {
    const onchange = () => {
      if (select.value) family[face] = select.value;
      else delete family[face];
      changed();
    };
    const select = h("select", { class: "input", onchange });
    return select;
  });
  /** @param {string[]} names */
  const take = (names) => {
    const suiting = (/** @type {string} */ wanted) => names.find((name) => faceOf(name) === wanted);
    for (const name of names) fonts.add(up + name);
    // A new regular brings a new family.
    if (suiting("regular")) for (const face of Object.keys(family)) delete family[face];
    for (const [face] of faces) if (suiting(face)) family[face] = up + suiting(face);
    if (!family.regular || !faces.some(([face]) => suiting(face))) family.regular = up + names[0];
    changed();
  };
  const show = () => {
    for (const [index, [face]] of faces.entries()) {
      const files = [...new Set([...fonts, family[face] ?? ""])].filter(Boolean).sort();
      const none = h("option", { value: "" }, family.regular && face !== "regular" ? "As regular" : "The theme’s");
      fill(selects[index], none, ...files.map((file) => h("option", { value: file }, stemOf(file))));
      selects[index].value = family[face] ?? "";
    }
  };
  const element = h(
    "fieldset",
    { class: "list-stack" },
    h("legend", {}, title),
    dropZone({ sort: "font", several: true, take, signal }),
    ...faces.map(([, label], index) => h("label", { class: "list-label" }, h("span", {}, label), selects[index])),
  );
  return { element, show };
}

/**
 * @param {Value | undefined} before The theme's `fonts`.
 * @param {Family[]} families For each use.
 * @returns {[string, Value | undefined][]} The keys of `fonts` that change.
 */
function fontChanges(before, families) {
  return USES.flatMap(([use, , follower], index) => {
    const [old, family] = [familyOf(valueAt(before, [use])), families[index]];
    if (alike(old, family)) return [];
    /** @type {[string, Value | undefined][]} */
    const changes = [[use, Object.keys(family).length ? family : undefined]];
    const followed = [undefined, old.regular].includes(familyOf(valueAt(before, [follower])).regular);
    return follower && followed ? [...changes, [follower, family.regular]] : changes;
  });
}

/**
 * @param {string} base
 * @param {[string, Value | undefined][]} fonts
 */
function themeText(base, fonts) {
  const lines = fonts.flatMap(([use, value]) => {
    const faces = Object.entries(familyOf(value)).map(([face, file]) => `    ${face}: ${JSON.stringify(file)}`);
    return faces.length ? [`  ${use}:`, ...faces] : [];
  });
  return ["# A theme with fonts of your own.", `extends: ${base}`, "fonts:", ...lines, ""].join("\n");
}

/** @param {Field} field */
async function fontDialog(field) {
  const theme = asText(field.value());
  const closed = new AbortController();
  const columns = h("div", { class: "font-columns" });
  const trouble = h("div", { class: "refusals", role: "alert" });
  const fail = (/** @type {unknown} */ error) => fill(trouble, signed(icons.error, reasonOf(error)));
  /** @type {{ values: Values | null, version: string } | null} */
  let file = null;
  /** @type {Family[]} */
  let families = [];
  const changes = () => fontChanges(file?.values?.fonts, families);

  async function save() {
    done.disabled = true;
    try {
      if (file) {
        /** @type {Edit[]} */
        const edits = changes().map(([use, value]) =>
          value ? { op: "set", path: ["fonts", use], value } : { op: "remove", path: ["fonts", use] },
        );
        await post("theme-fonts", { name: theme }, { version: file.version, edits });
        // Only a recipe's files are watched.
        if (!field.form.project) field.set(theme);
      } else {
        const name = `${stemOf(field.form.project?.name ?? "own")}-theme.yaml`;
        await field.set(await upload(new File([themeText(theme || "classic", changes())], name), "theme"));
      }
      dialog.close();
    } catch (error) {
      fail(error);
      done.disabled = false;
    }
  }

  const done = button({ class: "button primary", disabled: true }, save, "Use these fonts");
  const kept = isFile(theme) ? ` They are saved in ${theme}, so they change for all that use that theme.` : "";
  const dialog = openDialog(
    { title: "Your own fonts", class: "font-dialog" },
    h("p", { class: "muted" }, `Drop a font’s regular, bold and italic files together.${kept}`),
    columns,
    trouble,
    h(
      "div",
      { class: "actions" },
      button({}, () => dialog.close(), "Cancel"),
      done,
    ),
  );
  dialog.addEventListener("close", () => closed.abort());
  try {
    if (isFile(theme)) file = await get("theme-fonts", { name: theme });
    // A theme names its fonts from its own folder.
    const up = "../".repeat(theme.split("/").filter((part) => part !== ".").length - 1);
    const fonts = new Set((await filesOf("font")).map(({ name }) => up + name));
    const changed = () => {
      for (const { show } of made) show();
      done.disabled = !changes().length;
    };
    families = USES.map(([use]) => familyOf(valueAt(file?.values, ["fonts", use])));
    const shared = { fonts, up, signal: closed.signal, changed };
    const made = USES.map(([use, title], index) => familyColumn(title, families[index], use !== "digits", shared));
    fill(columns, ...made.map(({ element }) => element));
    changed();
  } catch (error) {
    fail(error);
  }
}

/**
 * It gives the field of `theme` a theme with the user's fonts.
 * @param {Field} field
 */
export const fontButton = (field) => button({ class: "list-link" }, () => fontDialog(field), "Use your own fonts…");
