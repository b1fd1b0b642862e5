// The manual's pictures of the studio and the web edition. scripts/draw-manual runs this, and names their folder.
import { join } from "node:path";
import { test } from "node:test";
import { launched } from "./browsers.js";
import { build } from "./editions.js";
import { Player, phone } from "./player.js";
import { Studio } from "./studio/driver.js";

const save = (page, name) =>
  page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), animations: "disabled" });

/** The studio has drawn its pages when the window stops changing. */
async function saveWhenStill(page, name) {
  for (let last = Buffer.of(), now; !last.equals((now = await save(page, name))); last = now) {
    await page.waitForTimeout(3000);
  }
}

test("studio", async (t) => {
  const studio = await Studio.start(t);
  const page = await studio.open("", { viewport: { width: 1360, height: 820 } });
  const settings = page.getByRole("region", { name: "Settings" });
  const card = page.getByRole("button", { name: "Sudoku paperback" });
  await card.waitFor();
  await page.locator(".start-folder").evaluate((folder) => (folder.style.visibility = "hidden"));
  await saveWhenStill(page, "studio-start");
  await card.click();
  await settings.getByRole("tab", { name: "Cover", exact: true }).click();
  await page.getByRole("button", { name: /^Passes/ }).waitFor();
  await page.mouse.move(0, 0);
  await saveWhenStill(page, "studio");
});

test("web", async () => {
  const edition = build("weekends", "title: Weekend Puzzles\nkind: [killer, kakuro]\nlevel: medium\ncount: 2\n");
  const browser = await launched("chromium");
  /** A puzzle with its first few digits written in. */
  async function begun(puzzle, options) {
    const player = new Player(await browser.newPage(options));
    await player.open(edition, String(puzzle.number));
    await player.fill(puzzle, puzzle.open.slice(0, 14));
    return player;
  }
  const desktop = await begun(edition.puzzles[0], { viewport: { width: 1100, height: 740 } });
  await desktop.press("h", "h");
  await save(desktop.page, "desktop");
  const small = await begun(edition.puzzles[1], { ...phone, colorScheme: "dark", deviceScaleFactor: 2 });
  await save(small.page, "phone");
});
