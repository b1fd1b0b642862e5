// The controls that say which page is on the desk, and turn to another.
import { fill, h, icon, iconButton, setAttributes } from "../shell/dom.js";
import { icons } from "../shell/icons.js";
import { alike } from "../shell/project.js";

/** @import { Paper } from "../types.js" */

const contents = "M4 6h.1M4 12h.1M4 18h.1M8.5 6H20M8.5 12H20M8.5 18H20";

/**
 * @param {string} group What a bookmark stands for: "chapter".
 * @param {(page: number) => void} turnTo
 * @param {(rows: number) => void} turnBy
 */
export function pager(group, turnTo, turnBy) {
  let page = 0;
  let typing = false;
  /** @type {Paper["bookmarks"]} */
  let marks = [];

  const go = () => {
    const typed = box.value.replace(/[,\s]/g, "");
    const wanted = typing && /^\d+$/.test(typed);
    typing = false;
    if (wanted) turnTo(Number(typed) - 1);
    box.value = String(page + 1);
  };
  /** @type {HTMLInputElement} */
  const box = h("input", {
    class: "input",
    "aria-label": "Page number",
    inputmode: "numeric",
    autocomplete: "off",
    onfocus: () => box.select(),
    oninput: () => (typing = true),
    onblur: go,
    onkeydown: (event) => {
      if (event.key === "Escape") typing = false;
      if (!["Enter", "Escape"].includes(event.key)) return;
      go();
      box.select();
    },
  });
  const total = h("span", { class: "muted" });
  const [back, on] = [
    iconButton("Previous page", icons.up, () => turnBy(-1)),
    iconButton("Next page", icons.down, () => turnBy(1)),
  ];
  /** @type {HTMLSelectElement} */
  const list = h("select", {
    "aria-label": `Go to a ${group}`,
    title: `Go to a ${group}`,
    onchange: () => turnTo(marks[Number(list.value)]?.page ?? 0),
  });
  const jump = h("div", { class: "pager-jump button quiet" }, icon(contents), h("span", { "aria-hidden": true }), list);

  return {
    element: h("div", { class: "pager" }, back, on, box, total, jump),
    /**
     * @param {Paper} paper
     * @param {number[]} pages Those on the desk.
     * @param {number} asked The last that was turned to.
     */
    show(paper, pages, asked) {
      page = pages.includes(asked) ? asked : (pages[0] ?? 0);
      if (!typing && box.value !== String(page + 1)) box.value = String(page + 1);
      total.textContent = `of ${paper.pages.toLocaleString("en")}`;
      setAttributes(back, { "aria-disabled": pages.includes(0) });
      setAttributes(on, { "aria-disabled": pages.includes(paper.pages - 1) });
      if (marks !== paper.bookmarks && !alike(marks, paper.bookmarks)) {
        const options = paper.bookmarks.map(({ title, depth }, value) =>
          h("option", { value }, "\u2003".repeat(depth) + title),
        );
        fill(list, paper.bookmarks[0]?.page > 0 && h("option", { value: -1 }, "Beginning"), ...options);
      }
      marks = paper.bookmarks;
      jump.hidden = marks.length === 0;
      // Several may begin on one spread, and the one that was chosen stays chosen.
      if (marks[Number(list.value)]?.page !== page) {
        const starts = marks.map((mark) => mark.page);
        list.value = String(starts.lastIndexOf(Math.max(...starts.filter((start) => start <= (pages.at(-1) ?? 0)))));
      }
      jump.children[1].textContent = list.selectedOptions[0]?.text.trim() ?? "";
    },
  };
}
