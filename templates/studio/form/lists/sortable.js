// Putting a list's items in order, by dragging their handles or by keys.

/** @param {HTMLElement} element */
function scrollerOf(element) {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    if (outer.scrollHeight > outer.clientHeight && /auto|scroll/.test(getComputedStyle(outer).overflowY)) return outer;
  }
  return document.documentElement;
}

/**
 * Follows the pointer, with the other items making way. Nothing is moved until it is let go.
 * @param {HTMLElement[]} items
 * @param {number} from
 * @param {number} startY
 */
function lift(items, from, startY) {
  const scroller = scrollerOf(items[from]);
  const startScroll = scroller.scrollTop;
  const boxes = items.map((item) => item.getBoundingClientRect());
  const own = boxes[from];
  const room = own.height + (boxes.length > 1 ? boxes[1].top - boxes[0].bottom : 0);
  const [highest, lowest] = [boxes[0].top - own.top, boxes[boxes.length - 1].bottom - own.bottom];
  const view = scroller === document.documentElement ? null : scroller.getBoundingClientRect();
  let then = performance.now();
  const drag = { y: startY, to: from, place, end };

  function place() {
    const shift = Math.max(highest, Math.min(lowest, drag.y - startY + scroller.scrollTop - startScroll));
    drag.to = from;
    for (const [index, box] of boxes.entries()) {
      const middle = box.top + box.height / 2;
      const way = index < from ? Number(own.top + shift < middle) : -Number(own.bottom + shift > middle);
      if (index !== from) drag.to -= way;
      const offset = index === from ? shift : way * room;
      items[index].style.translate = offset ? `0 ${offset}px` : "";
    }
    return shift;
  }

  // Near an edge the list scrolls, faster the nearer.
  function tick() {
    const edge = 56;
    const now = performance.now();
    const above = Math.max(0, Math.max(view?.top ?? 0, 0) + edge - drag.y);
    const below = Math.max(0, drag.y - Math.min(view?.bottom ?? innerHeight, innerHeight) + edge);
    const shift = place();
    const pull = (shift < lowest ? below : 0) - (shift > highest ? above : 0);
    scroller.scrollTop += (pull * Math.min(now - then, 50)) / 60;
    then = now;
    frame = requestAnimationFrame(tick);
  }

  function end() {
    cancelAnimationFrame(frame);
    items[from].classList.remove("lifted");
    items[from].parentElement?.classList.remove("sorting");
    for (const item of items) item.style.translate = "";
  }

  let frame = requestAnimationFrame(tick);
  items[from].classList.add("lifted");
  items[from].parentElement?.classList.add("sorting");
  return drag;
}

/**
 * Lets `handle` move `item` among its siblings. A press that goes nowhere is left to be a click.
 * @param {HTMLElement} handle
 * @param {HTMLElement} item
 * @param {(from: number, to: number) => unknown} move
 */
export function makeSortable(handle, item, move) {
  const siblings = () => /** @type {HTMLElement[]} */ ([...(item.parentElement?.children ?? [])]);
  let dragged = false;

  handle.addEventListener("keydown", (event) => {
    const [from, last] = [siblings().indexOf(item), siblings().length - 1];
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: last }[event.key];
    if (to === undefined || item.classList.contains("lifted")) return;
    event.preventDefault();
    if (to >= 0 && to <= last && to !== from) move(from, to);
  });
  handle.addEventListener("click", (event) => dragged && event.detail && event.stopImmediatePropagation(), true);

  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || !down.isPrimary) return;
    const items = siblings();
    const from = items.indexOf(item);
    const ended = new AbortController();
    const { signal } = ended;
    /** @type {ReturnType<typeof lift> | null} */
    let drag = null;
    /** @param {boolean} dropped */
    const end = (dropped) => {
      ended.abort();
      drag?.place();
      drag?.end();
      if (dropped && drag && drag.to !== from && items.length === siblings().length) move(from, drag.to);
    };
    /** @param {PointerEvent} event */
    const follow = ({ clientY }) => {
      if (!drag && Math.abs(clientY - down.clientY) < 5) return;
      dragged = true;
      drag ??= lift(items, from, down.clientY);
      drag.y = clientY;
    };
    dragged = false;
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow, { signal });
    handle.addEventListener("pointerup", () => end(true), { signal });
    // The window hears of it even if the handle has left the page.
    addEventListener("lostpointercapture", () => end(false), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && end(false), { signal });
  });
}
