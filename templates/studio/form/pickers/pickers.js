// The keys whose controls are drawn by hand, because a picture is better.
import { daysPicker, timeZonePicker } from "./calendar.js";
import { colourPicker } from "./colours.js";
import { datePicker, datesPicker } from "./dates.js";
import { difficultyDial } from "./dial.js";
import { kindPicker, variantPicker } from "./kinds.js";
import { lessonPicker } from "./lessons.js";
import { designPicker, themePicker } from "./looks.js";
import { languagePicker } from "./named.js";
import { paperPicker } from "./paper.js";
import { printerPicker, stockPicker } from "./printers.js";
import { difficultyMenus, levelPicker, sizePicker } from "./spans.js";

/** @import { Control, Field } from "../field.js" */

/** @type {Record<string, ((field: Field) => Control) | undefined>} */
const pickers = {
  kind: kindPicker,
  variant: variantPicker,
  size: sizePicker,
  level: levelPicker,
  difficulty: (field) => (field.compact ? difficultyMenus(field) : difficultyDial(field)),
  teach: lessonPicker,
  theme: themePicker,
  design: designPicker,
  colours: colourPicker,
  printer: printerPicker,
  paper: paperPicker,
  stock: stockPicker,
  language: languagePicker,
  dates: datesPicker,
  skip: datesPicker,
  "first-date": datePicker,
  days: daysPicker,
  "time-zone": timeZonePicker,
};

/**
 * A control that is drawn for this very key, if there is one.
 * @param {Field} field
 * @returns {Control | null}
 */
export function pickerFor(field) {
  return pickers[field.key.name]?.(field) ?? null;
}
