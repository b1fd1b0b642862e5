// Keeps the cells that matter in view, where the grid is larger than its frame.
import { byId } from "./dom.js";

/** What was last asked for, in cells, and the cell that is chosen. */
let wanted = { top: 0, left: 0, rows: 1, cols: 1, chosen: /** @type {Element | undefined} */ (undefined) };

/**
 * How far to scroll so that a stretch lies in a view: not at all if it does, and else with some room around it.
 * @param {number} start From the start of the view. @param {number} length @param {number} view @param {number} room
 */
function scrollNeeded(start, length, view, room) {
  const margin = Math.max(0, Math.min(room, (view - length) / 2));
  if (start < -0.5) return start - margin;
  return start + length > view + 0.5 ? start + length - view + margin : 0;
}

function scrollFrame() {
  if (!wanted.chosen?.isConnected) return;
  const frame = byId("frame");
  const [outer, grid] = [frame, frame.querySelector("[role=grid]") ?? frame].map((box) => box.getBoundingClientRect());
  const cell = wanted.chosen.getBoundingClientRect().width;
  // The rulers stay put, and cover the frame's top and left edges.
  const ruler = frame.querySelector(".ruler.top")?.clientHeight ?? 0;
  const [x, y] = [grid.x - outer.x + wanted.left * cell, grid.y - outer.y + wanted.top * cell];
  frame.scrollBy(
    scrollNeeded(x - ruler, wanted.cols * cell, frame.clientWidth - ruler, 2 * cell),
    scrollNeeded(y - ruler, wanted.rows * cell, frame.clientHeight - ruler, 2 * cell),
  );
}

/**
 * Scrolls the grid to show these cells together. The style sheet shrinks it if they would not fit otherwise.
 * @param {number[]} cells @param {number} cols @param {Element} chosen
 */
export function keepInView(cells, cols, chosen) {
  const [ys, xs] = [cells.map((cell) => Math.floor(cell / cols)), cells.map((cell) => cell % cols)];
  const [top, left] = [Math.min(...ys), Math.min(...xs)];
  wanted = { top, left, rows: Math.max(...ys) - top + 1, cols: Math.max(...xs) - left + 1, chosen };
  byId("frame").style.setProperty("--wanted-rows", String(wanted.rows));
  byId("frame").style.setProperty("--wanted-cols", String(wanted.cols));
  scrollFrame();
  // Not scrollIntoView, which would also move a page that embeds this one.
  const { y, height } = chosen.getBoundingClientRect();
  scrollBy(0, scrollNeeded(y, height, innerHeight, innerHeight));
}

new ResizeObserver(scrollFrame).observe(byId("frame"));
