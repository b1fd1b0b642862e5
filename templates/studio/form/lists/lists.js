// Which keys hold things in order or name files, and their controls.
import { avoidControl } from "./avoid.js";
import { chaptersControl } from "./chapters.js";
import { fileChooser } from "./files.js";
import { puzzlesControl, specialControl } from "./issues.js";
import { partsControl } from "./parts.js";
import { pupilsControl } from "./pupils.js";
import { symbolsControl } from "./symbols.js";

/** @import { Control, Field } from "../field.js" */

/**
 * The control for a key that holds things in order, or names files, if this is one.
 * @param {Field} field
 * @returns {Control | null}
 */
export function listFor(field) {
  const { name, type, files } = field.key;
  const control = new Map([
    ["chapters", chaptersControl],
    ["parts", partsControl],
    ["before", partsControl],
    ["after", partsControl],
    ["pupils", pupilsControl],
    ["puzzles", puzzlesControl],
    ["special", specialControl],
    ["symbols", symbolsControl],
    ["avoid", avoidControl],
  ]).get(name);
  return control?.(field) ?? (type === "text" && files ? fileChooser(field, files) : null);
}
