/** @import { Control, Field } from "../field.js" */

/**
 * A control that is drawn for this very key, if there is one.
 * @param {Field} _field
 * @returns {Control | null}
 */
export function pickerFor(_field) {
  return null;
}
