// Difficulty from 1 to 10: one number or a range that climbs, with a puzzle of that difficulty beside it.
import { h, newId } from "../../shell/dom.js";
import { isMap } from "../form.js";
import { modeSwitch, remark, say } from "./choices.js";
import { livePicture, puzzlePicture } from "./pictures.js";
import { DIAL, difficultiesIn, familiesAt, levelsIn, offered, reached, sidesAt } from "./reach.js";
import { choose } from "./refit.js";
import { extent } from "./spans.js";
import { asAbove, homeOf, inherited, saysNone, sifts, spanOf, spanText } from "./values.js";
import { writtenBox } from "./written.js";

/** @import { Control, Field } from "../field.js" */

const feelings = [
  ["A first puzzle", "There is always an obvious next digit."],
  ["Very easy", "Quick, with plenty of help."],
  ["Easy", "A relaxed few minutes for most people."],
  ["Comfortable", "A little thought, and no getting stuck."],
  ["Middling", "An everyday puzzle for a regular solver."],
  ["Testing", "Most people will want pencil marks."],
  ["Hard", "Long searches between the breakthroughs."],
  ["Very hard", "For practised solvers with time to spare."],
  ["Punishing", "Needs advanced techniques, and patience."],
  ["The hardest", "Few will finish it without a hint."],
];

/**
 * Two native sliders over a stair of ten steps. The stair takes the pointer, so that either thumb can be reached.
 * @param {Field} field
 * @param {(thumb: number, number: number, direction: number) => void} move
 * @param {(run?: string) => void} save
 */
function stair(field, move, save) {
  let run = "";
  const thumbs = [0, 1].map((thumb) => {
    const input = h("input", { type: "range", min: 1, max: 10, "aria-describedby": field.helpId });
    input.addEventListener("input", () => {
      move(thumb, input.valueAsNumber, Math.sign(input.valueAsNumber - Number(input.dataset.at)));
      save((run ||= `${newId()}-${Date.now()}`));
    });
    input.addEventListener("blur", () => (run = ""));
    return input;
  });
  thumbs[0].id = field.id;
  const steps = DIAL.map((number) => {
    const bar = h("span", { class: "bar" });
    bar.style.height = `${number * 8 + 20}%`;
    return h("span", { class: "step" }, h("span", { class: "rise" }, bar), h("span", { class: "number" }, `${number}`));
  });
  const element = h("div", { class: "stair" }, h("div", { class: "treads", "aria-hidden": true }, ...steps), ...thumbs);

  let held = -1;
  const numberAt = (/** @type {PointerEvent} */ { clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    return Math.min(10, Math.max(1, Math.ceil(((clientX - left) / width) * 10)));
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const [low, high] = thumbs.map((input) => input.valueAsNumber);
    held = !thumbs[1].hidden && numberAt(event) * 2 > low + high ? 1 : 0;
    element.setPointerCapture(event.pointerId);
    move(held, numberAt(event), 0);
  });
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("pointermove", (event) => {
    if (held < 0) return;
    // Where the thumbs coincide, the direction of the drag says which is meant.
    const towards = numberAt(event) - thumbs[held].valueAsNumber;
    if (towards && !thumbs[1].hidden && thumbs[0].value === thumbs[1].value) held = towards > 0 ? 1 : 0;
    if (towards) move(held, numberAt(event), 0);
  });
  element.addEventListener("pointerup", () => {
    if (held < 0) return;
    thumbs[held].focus({ preventScroll: true });
    [held, run] = [-1, ""];
    save();
  });
  return { element, thumbs, steps, held: () => held >= 0, release: () => (held = -1) };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function difficultyDial(field) {
  const { form } = field;
  /** Both ends, or none. @type {number[]} */
  let ends = [];
  let possible = DIAL;
  /** The end that the words and the sample are about. */
  let active = 0;

  const dial = stair(field, move, (run) => choose(field, spanText(ends[0], ends[1]), run));
  // The browser took the touch for scrolling.
  dial.element.addEventListener("pointercancel", () => {
    dial.release();
    sync();
  });
  const climb = modeSwitch("Rise from easier to harder", (on) => {
    const [from = atLevel()[0] ?? possible[0]] = ends;
    const to = possible.filter((number) => number <= from + 4).at(-1) ?? from;
    const lower = possible.find((number) => number >= from - 4) ?? from;
    ends = !on ? [from, from] : to > from ? [from, to] : [lower, from];
    active = 0;
    choose(field, spanText(ends[0], ends[1]));
    draw();
  });
  climb.element.hidden = field.scope === "generate";
  const written = writtenBox(field);
  const sample = livePicture(form.signal, { wait: 120 });
  const [title, feeling, note] = [h("strong"), h("span"), remark()];
  const words = h("p", {}, title, feeling);
  const about = h("div", { class: "feeling" }, form.project && sample.element, words);
  const element = h("div", { class: "picker" }, dial.element, climb.element, about, note, written.element);
  dial.thumbs.forEach((input, thumb) =>
    input.addEventListener("focus", () => {
      active = thumb;
      draw();
    }),
  );

  const levelByWeekday = () => isMap(form.value([...homeOf(field), "level"]) ?? form.value(["level"]));

  /** The difficulties of the level that applies here, if one does. */
  function atLevel() {
    if (levelByWeekday()) return [];
    const level = field.nearby("level");
    return offered(field, (family) => reached(levelsIn(family, level) ?? [], sidesAt(family, field.nearby)));
  }

  /** @type {Parameters<typeof stair>[1]} */
  function move(thumb, wanted, direction) {
    const ahead = possible.filter((number) => (number - wanted) * direction >= 0);
    const [number = wanted] = [...(ahead.length ? ahead : possible)].sort(
      (a, b) => Math.abs(a - wanted) - Math.abs(b - wanted),
    );
    const [low = number, high = number] = climb.input.checked ? ends : [];
    ends = thumb ? [Math.min(low, number), number] : [number, Math.max(high, number)];
    active = thumb;
    draw();
  }

  /** @param {number} number */
  function showSample(number) {
    const [family] = familiesAt(field).families;
    const sides = sidesAt(family, field.nearby).filter((side) => family.difficulties[side]?.includes(number));
    const side = (active ? sides.at(-1) : sides[0]) ?? family.usualSize;
    // A large grid could not be read at this size, and is slow to make.
    const large = side > 9 || family.variant === "samurai";
    const shape = { size: large ? 9 : side, variant: large || family.variant === "classic" ? "" : family.variant };
    sample.show(puzzlePicture({ kind: family.kind, ...shape, difficulty: number, lane: "dial" }));
  }

  function draw() {
    const band = atLevel();
    const rising = climb.input.checked;
    const resting = band[band.length >> 1] ?? possible[(possible.length - 1) >> 1] ?? 5;
    dial.element.classList.toggle("unset", !ends.length);
    dial.steps.forEach((step, index) => {
      const number = index + 1;
      step.classList.toggle("beyond", !possible.includes(number));
      step.classList.toggle("level", band.includes(number));
      step.classList.toggle("on", number >= ends[0] && number <= ends[1]);
    });
    dial.thumbs.forEach((input, thumb) => {
      const number = ends[thumb] ?? resting;
      input.value = input.dataset.at = `${number}`;
      input.hidden = thumb === 1 && !rising;
      input.ariaLabel = !rising ? "Difficulty" : thumb ? "Last difficulty" : "First difficulty";
      input.ariaValueText = ends.length ? `${number}, ${feelings[number - 1][0].toLowerCase()}` : "Not set";
    });
    const number = ends[rising ? active : 0];
    about.hidden = !number;
    if (!number) return;
    const lead = !rising || ends[0] === ends[1] ? "" : active ? "Ends at " : "Starts at ";
    say(title, `${lead}${number}: ${feelings[number - 1][0].toLowerCase()}`);
    say(feeling, feelings[number - 1][1]);
    if (form.project) showSample(number);
  }

  /** How the dial stands to the level, and to the rest of the recipe. */
  function explanation(/** @type {boolean} */ inherits) {
    const band = atLevel();
    const beyond = DIAL.filter((number) => !possible.includes(number));
    const limit = beyond.length ? ` Grids of this kind and size do not reach ${extent(beyond)}.` : "";
    if (sifts(field)) return ends.length ? "Only these are taken from the file." : "Any in the file.";
    if (inherits) return `${asAbove(field)}${isMap(inherited(field)) ? ", by weekday" : ""}.${limit}`;
    if (!ends.length) {
      const decides = band.length ? `the level decides, within the tinted steps` : "the level decides";
      return `Not set, so ${decides}. Choose a number for a finer say.${limit}`;
    }
    const ownLevels = ["chapters", "pupils"].some((name) => {
      const items = homeOf(field).length ? null : form.value([name]);
      return Array.isArray(items) && items.some((item) => isMap(item) && item.level && !item.difficulty);
    });
    if (levelByWeekday()) return `A weekday with its own level keeps to that.${limit}`;
    if (ownLevels) return `A ${field.scope === "book" ? "chapter" : "pupil"} with its own level keeps to that.${limit}`;
    return (band.length ? `The level covers ${extent(band)}. Any other number takes its place.` : "") + limit;
  }

  function sync() {
    if (dial.held()) return;
    possible = sifts(field) ? DIAL : offered(field, (family) => reached([family], sidesAt(family, field.nearby)));
    // A nearer level takes the place of a default difficulty.
    const ownLevel = form.value([...homeOf(field), "level"]);
    const above = (!ownLevel || saysNone(ownLevel)) && !saysNone(inherited(field)) ? inherited(field) : undefined;
    const value = field.value() ?? above;
    const numbers = (spanOf(value) && difficultiesIn(value)) || [];
    ends = numbers.length ? [numbers[0], numbers[numbers.length - 1]] : [];
    if (field.scope === "generate" && ends[0] !== ends[1]) ends = [];
    written.sync(ends.length > 0 || saysNone(value));
    // Thumbs that have been pushed together stay two for as long as the user is at them.
    if (ends[0] !== ends[1] || !dial.element.contains(document.activeElement))
      climb.input.checked = ends[0] !== ends[1];
    dial.element.classList.toggle("inherited", !field.value());
    say(note, explanation(!field.value() && Boolean(above)).trim());
    draw();
  }
  return { element, sync };
}
