// The seed, and starting again with other puzzles.
import { ask } from "../shell/dialogs.js";
import { button, h, icon } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { textControl } from "./controls.js";

/** @import { Control, Field } from "./field.js" */

const chooseAgain = "Choose all puzzles again";

/** Whether the user is willing to lose the puzzles that are kept. */
export async function mayChooseAgain() {
  const words =
    "Every puzzle will be replaced. Undo brings the present ones back, but only until you quit. If you have already printed or published these, keep them.";
  return (await ask(`${chooseAgain}?`, words, ["Replace them all", "Keep these"])) === "Replace them all";
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function seedControl(field) {
  const { project } = field.form;
  const { element, sync } = textControl(field);
  const again = async () => {
    if (!(await mayChooseAgain())) return;
    if (await field.set(String(1 + Math.floor(Math.random() * 999_999_999)))) project?.replace([]);
  };
  return {
    element: h("div", { class: "field-stack" }, element, project && button({}, again, icon(icons.again), chooseAgain)),
    sync,
  };
}
