// Renews the manual's pictures of the studio: `npm run screenshots`.
import { test } from "node:test";
import { Studio } from "./driver.js";

/** Saves the window once its pages have been drawn, which they have when it stops changing. */
async function save(page, name) {
  const path = `../../docs/images/${name}.png`;
  for (let last = Buffer.of(), now; !last.equals((now = await page.screenshot({ path }))); last = now) {
    await page.waitForTimeout(3000);
  }
}

test("the manual's pictures", async (t) => {
  const studio = await Studio.start(t);
  const page = await studio.open("", { viewport: { width: 1360, height: 820 } });
  const settings = page.getByRole("region", { name: "Settings" });
  const card = page.getByRole("button", { name: "Sudoku paperback" });
  await card.waitFor();
  await page.locator(".start-folder").evaluate((folder) => (folder.style.visibility = "hidden"));
  await save(page, "studio-start");
  await card.click();
  await settings.getByRole("tab", { name: "Cover", exact: true }).click();
  await page.getByRole("button", { name: /^Passes/ }).waitFor();
  await page.mouse.move(0, 0);
  await save(page, "studio");
});
