// Runs `cagepress studio` in a new folder, and opens it in a browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { downloadsPath, launched } from "../browsers.js";

const program = resolve(process.env.CAGEPRESS ?? "../../build/cagepress");
const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export class Studio {
  /** Everything is cleared away when the test ends. `files` are put in the folder first. */
  static async start(test, files = {}) {
    const studio = new Studio();
    studio.test = test;
    studio.folder = mkdtempSync(join(tmpdir(), "cagepress-studio-"));
    studio.contexts = [];
    studio.faults = [];
    test.after(async () => {
      await Promise.all(studio.contexts.map((context) => context.close()));
      await studio.kill();
      rmSync(studio.folder, { recursive: true, force: true });
      assert.deepEqual(studio.faults, []);
    });
    for (const [name, bytes] of Object.entries(files)) studio.write(name, bytes);
    await studio.run();
    return studio;
  }

  async run(...options) {
    this.process = spawn(program, ["studio", this.folder, "--no-open", ...options], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.ended = once(this.process, "exit");
    const failed = this.ended.then(() => ["the studio did not start"]);
    [this.address] = await Promise.race([once(createInterface(this.process.stdout), "line"), failed]);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.ended;
  }

  /** A new window at `hash`. The test fails on any uncaught error there, and on any request to another address. */
  async open(hash = "", { browser = "chromium", ...options } = {}) {
    const context = await (await launched(browser)).newContext({ viewport: { width: 1280, height: 800 }, ...options });
    this.contexts.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90_000));
    const { address } = this;
    page.on("pageerror", (error) => this.faults.push(String(error.stack ?? error)));
    page.on("request", (request) => {
      if (!request.url().startsWith(address) && !/^(blob|data):/.test(request.url())) this.faults.push(request.url());
    });
    await page.goto(address + hash);
    return page;
  }

  read(name, encoding = "utf8") {
    return readFileSync(join(this.folder, name), encoding);
  }

  write(name, bytes) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), bytes);
  }

  /** The command line, in the same folder. */
  command(...words) {
    return execFileSync(program, words, { cwd: this.folder, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
  }
}

/** Waits until `check` stops throwing. */
export async function eventually(check) {
  for (let tries = 1; ; ++tries) {
    try {
      return await check();
    } catch (error) {
      if (tries === 1200) throw error;
      await new Promise((wake) => setTimeout(wake, 50));
    }
  }
}

/** The name and bytes of the file that clicking a link or button saves. */
export async function downloaded(page, locator) {
  // In Firefox, Playwright has no event for a link with `download`, so the file itself is waited for.
  if (page.context().browser().browserType().name() === "firefox") {
    for (const name of readdirSync(downloadsPath)) rmSync(join(downloadsPath, name));
    await locator.click();
    return eventually(() => {
      const [name, ...others] = readdirSync(downloadsPath);
      const bytes = readFileSync(join(downloadsPath, name));
      assert.ok(bytes.length && !others.length && !name.endsWith(".part"), "the download is not finished");
      return { name, bytes };
    });
  }
  const [download] = await Promise.all([page.waitForEvent("download"), locator.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Fails if axe-core finds anything serious on the screen as it stands. */
export async function assertAccessible(page) {
  // Otherwise words that are still fading in would be judged too pale.
  await page.emulateMedia({ reducedMotion: "reduce" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe);
  const violations = await page.evaluate(async () => {
    const found = await window.axe.run({ resultTypes: ["violations"], iframes: false });
    return found.violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
  assert.deepEqual(violations, []);
}
