// The solver's steps through one puzzle, each with its picture.
import { button, fill, h, icon, setAttributes } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { addressOf, request } from "../shell/server.js";
import { Lane, wasDropped } from "./lane.js";
import { failed, waiting } from "./waiting.js";

/** @typedef {{ language: string, steps: { heading: string, text: string, key: string }[] }} Walkthrough */

/**
 * The first of the steps gives the rules, and the last the finished grid.
 * @param {number} study
 * @param {Walkthrough} walkthrough
 */
function stepper(study, { language, steps }) {
  const last = steps.length - 1;
  const nameOf = (/** @type {number} */ step) =>
    step === 0 ? "The puzzle" : step === last ? "The end" : `Step ${step} of ${last - 1}`;
  const picture = h("img", { alt: "", draggable: "false" });
  const frame = h("div", { class: "steps-picture" }, picture);
  const words = h("div", { class: "steps-words", tabindex: 0, role: "group", "aria-label": "Reasoning" });
  const told = words.appendChild(h("div", { "aria-live": "polite", "aria-atomic": true }));
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step" });
  const previous = button({}, () => go(at - 1), icon(icons.back), "Previous");
  const next = button({ class: "button primary" }, () => go(at + 1), "Next", icon(icons.forward));
  let at = -1;
  let drawing = false;

  // One picture at a time, so that a dragged slider asks only for where it has got to.
  async function draw() {
    if (drawing) return;
    drawing = true;
    const step = at;
    try {
      await (await request("step", { study, step })).blob();
      setAttributes(picture, { src: addressOf("step", { study, step }), alt: `The grid: ${nameOf(step)}` });
      if (!picture.isConnected) fill(frame, picture);
      if (step === at && step < last) new Image().src = addressOf("step", { study, step: step + 1 });
    } catch (error) {
      fill(frame, failed(error, draw));
    }
    drawing = false;
    if (step !== at) draw();
  }

  /** @param {number} step */
  function go(step) {
    if (step === at || step < 0 || step > last) return;
    const { heading, text, key } = steps[(at = step)];
    fill(
      told,
      h("p", { class: "steps-count" }, nameOf(step)),
      heading && h("h3", { lang: language }, heading),
      ...text.split("\n").map((paragraph) => h("p", { lang: language }, paragraph)),
      key && h("p", { class: "steps-key", lang: language }, key),
    );
    words.scrollTop = 0;
    slider.valueAsNumber = step;
    slider.setAttribute("aria-valuetext", nameOf(step));
    previous.setAttribute("aria-disabled", String(step === 0));
    next.setAttribute("aria-disabled", String(step === last));
    draw();
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (step === undefined || event.target === slider || event.altKey) return;
    event.preventDefault();
    go(step);
  };
  go(0);
  const controls = h("div", { class: "steps-controls" }, previous, slider, next);
  return h("div", { class: "steps", tabindex: -1, onkeydown: onKey }, frame, words, controls);
}

/**
 * @param {number} study
 * @param {AbortSignal} signal
 * @param {() => boolean} takesFocus Whether the arrow keys are to go to it, once it is ready.
 */
export function walkthroughOf(study, signal, takesFocus) {
  const element = h("div", { class: "study-pane" });
  const lane = new Lane(signal);
  async function load() {
    fill(element, waiting("Working through the puzzle…"));
    try {
      fill(element, stepper(study, await lane.json("steps", { study })));
      if (takesFocus()) focusSteps(element);
    } catch (error) {
      if (!wasDropped(error)) fill(element, failed(error, load));
    }
  }
  load();
  return element;
}

/**
 * Gives the arrow keys to the walkthrough within an element.
 * @param {Element} element
 */
export function focusSteps(element) {
  /** @type {HTMLElement | null} */ (element.querySelector(".steps"))?.focus();
}
