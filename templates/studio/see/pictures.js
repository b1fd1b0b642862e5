// Pictures of pages. The program draws each on demand and a browser has six connections, so few are asked for at once,
// the most urgent first, and never one that has since left the screen.
import { fill, h } from "../shell/dom.js";
import { Refusal, request, sentenceOf } from "../shell/server.js";

/** @import { Project } from "../shell/project.js" */

/** How soon a picture is needed. A fraction may be added, to order those of one sort. */
export const urgency = { inView: 0, near: 1, thumbnail: 2, never: Infinity };

const widths = [160, 240, 360, 540, 800, 1200, 1800, 2700, 4000];
const mostAtOnce = 3;
// After an edit, those out of view wait this long for the next keystroke.
const lull = 250;

/** @type {Set<Picture>} */
const pictures = new Set();
/** @type {Set<Picture>} */
const loading = new Set();
let calmAt = 0;
let timer = 0;

function loadNext() {
  const due = [...pictures].filter((picture) => picture.due && !loading.has(picture));
  for (const picture of due.sort((one, other) => one.urgency - other.urgency)) {
    if (picture.urgency >= urgency.near) {
      if (loading.size > 1 || [...loading].some((other) => other.urgency < urgency.near)) return;
      if (performance.now() < calmAt) return loadSoon(calmAt - performance.now());
    }
    if (loading.size === mostAtOnce) return;
    loading.add(picture);
    picture.load().finally(() => {
      loading.delete(picture);
      loadNext();
    });
  }
}

/** @param {number} delay */
function loadSoon(delay = 0) {
  clearTimeout(timer);
  if (delay) timer = setTimeout(loadNext, delay);
  else queueMicrotask(loadNext);
}

/** One page of the document of some name. It follows each new preview, and shows the last until the next is decoded. */
export class Picture {
  element = h("div", { class: "page-picture" });
  urgency = urgency.never;
  /** The preview that it shows, or 0. */
  preview = 0;
  #width = 0;
  #widthShown = 0;
  #failed = "";
  #ending = new AbortController();

  /**
   * @param {Project} project
   * @param {string} name
   * @param {number} page
   * @param {() => void} [onShown]
   */
  constructor(project, name, page, onShown) {
    this.project = project;
    this.query = { name, page };
    this.onShown = onShown;
    const signal = AbortSignal.any([project.signal, this.#ending.signal]);
    if (!signal.aborted) pictures.add(this);
    signal.addEventListener("abort", () => pictures.delete(this));
    let latest = project.state.preview;
    project.watch(() => {
      if (latest !== project.state.preview) calmAt = performance.now() + lull;
      latest = project.state.preview;
      loadSoon();
    }, signal);
  }

  /**
   * @param {number} width On the screen, in CSS pixels.
   * @param {number} howSoon
   */
  want(width, howSoon) {
    this.#width = widths.find((each) => each >= width * devicePixelRatio) ?? widths[widths.length - 1];
    this.urgency = howSoon;
    loadSoon();
  }

  end() {
    this.#ending.abort();
  }

  get due() {
    const outdated = this.preview !== this.project.state.preview || this.#widthShown < this.#width;
    return outdated && this.urgency !== urgency.never && this.#failed !== this.#attempt;
  }

  get #attempt() {
    return [this.project.state.preview, this.project.survey?.id, this.#width].join();
  }

  async load() {
    const { project } = this;
    const [preview, width, attempt] = [project.state.preview ?? 0, this.#width, this.#attempt];
    const image = h("img", { alt: "", draggable: "false" });
    try {
      const response = await request("page", { recipe: project.name, preview, ...this.query, width });
      image.src = URL.createObjectURL(await response.blob());
      await image.decode().finally(() => URL.revokeObjectURL(image.src));
    } catch (error) {
      this.#failed = attempt;
      // Otherwise newer pages are on their way, or the program has gone.
      const lasting = error instanceof Refusal && ![0, 410].includes(error.status) && preview === project.survey?.id;
      if (lasting) fill(this.element, h("p", {}, `This page could not be drawn. ${sentenceOf(error)}`));
      return;
    }
    this.preview = preview;
    this.#widthShown = width;
    fill(this.element, image);
    this.onShown?.();
  }
}
