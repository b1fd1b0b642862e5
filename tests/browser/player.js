// Drives the page in a headless browser, as a player would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browserNames, launched } from "./browsers.js";
import { blankPage } from "./editions.js";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let visits = 0;

export class Player {
  constructor(page) {
    this.page = page;
  }

  async open(edition, anchor = "") {
    // The same address with another anchor would not load the page again.
    await this.page.goto(`${edition.url}?${++visits}${anchor && `#${anchor}`}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.waitForFunction(() => document.querySelector("#board, #notice:not(:empty), #names a"));
  }

  /** Waits for another puzzle to come up. */
  async arrive(heading) {
    await this.page.waitForFunction((text) => document.querySelector("#heading").textContent === text, heading);
  }

  /** Follows a link to another puzzle of a book, without loading the page again. */
  async turnTo({ number }) {
    await this.page.evaluate((anchor) => void (location.hash = anchor), number);
    await this.arrive(`Puzzle ${number}`);
  }

  text(selector) {
    return this.page.evaluate((selector) => document.querySelector(selector).textContent, selector);
  }

  texts(selector) {
    return this.page.evaluate((all) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
  }

  visibleText() {
    return this.page.evaluate(() => document.body.innerText);
  }

  /** Clicks or taps the middle of an element, so anything that covers it gets the click instead. */
  async click(selector, index = 0, device = "mouse") {
    const [x, y] = await this.page.evaluate(
      ([selector, index]) => {
        const element = document.querySelectorAll(selector)[index];
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      },
      [selector, index],
    );
    // Playwright cannot tap in an ordinary Firefox.
    const taps = device === "finger" && this.page.context().browser().browserType().name() === "chromium";
    await (taps ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  select(cell, device) {
    return this.click("[role=gridcell]", cell, device);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(String(key));
  }

  async write(cell, ...keys) {
    await this.page.evaluate((index) => document.querySelectorAll("[role=gridcell]")[index].focus(), cell);
    await this.press(...keys);
  }

  async fill(puzzle, cells = puzzle.open) {
    for (const cell of cells) await this.write(cell, puzzle.answer[cell]);
  }

  async choose(setting) {
    await this.click("#open-settings");
    await this.click(`#set-${setting}`);
    await this.press("Escape");
  }

  /** For each cell, what it shows. */
  cells() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("[role=gridcell]")].map((cell) => ({
        digit: Number(cell.querySelector(".digit")?.textContent ?? 0),
        notes: [...cell.querySelectorAll(".note")].map((note) => note.textContent).join(""),
        label: cell.querySelector(".label").textContent,
        classes: [...cell.classList],
      })),
    );
  }

  async digits() {
    return (await this.cells()).map(({ digit }) => digit);
  }

  async marked(name) {
    return (await this.cells()).flatMap(({ classes }, cell) => (classes.includes(name) ? [cell] : []));
  }

  async isSolved() {
    return (await this.text("#message-title")) === "Solved!";
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

async function newProfile(browserName, options) {
  const browser = await launched(browserName);
  // Firefox has no mobile mode.
  const isMobile = browserName === "chromium" && options?.isMobile;
  const context = await browser.newContext({ viewport: { width: 1100, height: 800 }, ...options, isMobile });
  context.setDefaultTimeout(120_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  context.on("request", (request) => {
    const isPage = request.isNavigationRequest() && request.url().startsWith("file:");
    if (!isPage && !request.url().startsWith("data:")) faults.push(`asked for ${request.url()}`);
  });
  return { context, faults, page: await context.newPage() };
}

const sharedProfiles = {};

/** For a test that changes the browser's clock, scripts or tabs. */
export const ownProfile = {};

function playingIn(browserName, name, body, options) {
  test(`${name} (${browserName})`, { timeout: 600_000 }, async (t) => {
    const { context, faults, page } = options
      ? await newProfile(browserName, options)
      : (sharedProfiles[browserName] ??= await newProfile(browserName));
    try {
      await body(new Player(page), t);
    } finally {
      // Leaving the page saves it, so storage is cleared from another.
      await (options ? context.close() : page.goto(blankPage).then(() => page.evaluate(() => localStorage.clear())));
      assert.deepEqual(faults.splice(0), []);
    }
  });
}

/**
 * A test, in each browser, that starts with nothing saved. It fails if the page logs an error, or asks for anything but
 * itself. A new profile is slow to start, so only a test with options gets one.
 */
export function playing(name, body, options) {
  for (const browserName of browserNames) playingIn(browserName, name, body, options);
}

/**
 * The same, for a test of the page's own logic, or one that needs Chromium's PDF or mobile mode. Tests of input, layout,
 * storage and whatever else browsers differ in belong in both.
 */
export function playingInChromium(name, body, options) {
  if (browserNames.includes("chromium")) playingIn("chromium", name, body, options);
}

export const cellsOf = (puzzle, cage) =>
  cage.cells.map(([row, column]) => row * puzzle.cols + column).sort((a, b) => a - b);
export const wrongFor = (puzzle, cell) => (puzzle.answer[cell] % puzzle.rows) + 1;
