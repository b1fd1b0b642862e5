/** @import { Control, Field } from "../field.js" */

/**
 * The control for a key that holds things in order, or names files, if this is one.
 * @param {Field} _field
 * @returns {Control | null}
 */
export function listFor(_field) {
  return null;
}
