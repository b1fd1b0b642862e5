// The picture and its answer, as files.
import { openDialog } from "../../shell/dialogs.js";
import { button, fill, h, icon } from "../../shell/dom.js";
import { icons } from "../../shell/icons.js";
import { request } from "../../shell/server.js";
import { failed, waiting } from "../waiting.js";

const formats = {
  png: "For a web page, social media, slides or Word.",
  svg: "Sharp at any size, for a web page or a drawing program.",
  pdf: "For print, or to place in a page layout.",
  eps: "For a printer or a newspaper that asks for it.",
};

/** @param {Record<string, string>} options Those of the picture on the screen. */
export function openDownloads(options) {
  const news = h("div", { class: "picture-news", role: "status" });

  // A plain link would save a refusal as if it were the picture.
  /** @param {string} format @param {boolean} answer */
  async function save(format, answer) {
    const name = `${options.kind}-${options.seed}${answer ? "-answer" : ""}.${format}`;
    fill(news, waiting(`Making ${name}…`));
    try {
      const response = await request("picture", { ...options, format, solution: answer ? "yes" : "no" });
      const href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/octet-stream" }));
      h("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      fill(news, `${name} is with your browser’s downloads.`);
    } catch (error) {
      fill(news, failed(error));
    }
  }

  const rows = Object.entries(formats).map(([format, use]) => {
    const offer = (/** @type {string} */ what) => {
      const label = `${what} as ${format.toUpperCase()}`;
      return button({ "aria-label": label }, () => save(format, what === "Answer"), icon(icons.download), what);
    };
    const words = h("p", {}, h("b", {}, format.toUpperCase()), h("span", { class: "muted" }, use));
    return h("li", {}, words, offer("Puzzle"), offer("Answer"));
  });
  openDialog({ title: "Download", class: "picture-downloads" }, h("ul", {}, ...rows), news);
}
