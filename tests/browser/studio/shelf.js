// The first screen: the user's work and the gallery.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, eventually, Studio } from "./driver.js";

const book = (title) => `title: "${title}"\nseed: 1\ntechniques: no\nkind: calcudoku\nsize: 4\ncount: 4\n`;

test("work is started, found, copied, renamed, continued, deleted and restored", async (t) => {
  const studio = await Studio.start(t);
  // The window is low, so that few of the gallery's books come into view and have to be made.
  const page = await studio.open("", { locale: "en-US", viewport: { width: 768, height: 320 } });
  const named = (role, name) => page.getByRole(role, { name });
  const choose = async (file, action) => {
    await named("button", `(${file})`).click();
    await named("menuitem", action).click();
  };
  const hasFocus = (locator) => locator.and(page.locator(":focus")).waitFor();
  const comeBack = async () => {
    await named("link", "Back to your work").click();
    await named("heading", "Your work").waitFor();
  };

  await named("heading", "What would you like to make?").waitFor();
  await eventually(async () => assert.equal(await named("button", "Sudoku paperback").locator("img").count(), 2));
  await assertAccessible(page);
  await named("button", "Booklet to print at home").click();
  await named("heading", "Holiday Puzzles").waitFor();
  assert.match(studio.read("booklet.yaml"), /^paper: 5.5x8.5in/m);

  studio.write("booklet.yaml", book("<b>Small</b>"));
  studio.write("broken.yaml", "title: Broken\nkind: sodoku\n");
  await comeBack();
  await named("link", "<b>Small</b>").locator("img").waitFor();
  await named("link", "Broken").getByText("Open it to mend a mistake").waitFor();

  // By keyboard.
  await named("button", "(booklet.yaml)").press("Enter");
  await assertAccessible(page);
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await hasFocus(named("link").filter({ hasText: "booklet-copy.yaml" }));
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await hasFocus(named("textbox", "Title"));
  await page.keyboard.type("Broken\n");
  await named("dialog", "Rename").getByText("Something else in this folder has that name").waitFor();
  await assertAccessible(page);
  await named("textbox", "Title").fill("Anna’s Cages");
  await page.keyboard.press("Enter");
  await hasFocus(named("link", "Anna’s Cages"));
  assert.match(studio.read("annas-cages.yaml"), /^title: "?Anna’s Cages/m);

  await choose("annas-cages.yaml", "Start the next volume");
  await page.getByText("This is volume 2.").waitFor();
  await comeBack();
  await page.getByText("Calcudoku book · Volume 2").waitFor();

  await choose("broken.yaml", "Delete");
  await named("button", "Undo").click();
  await hasFocus(named("link", "broken.yaml"));
  await choose("annas-cages.yaml", "Delete");
  await named("dialog").filter({ hasText: "annas-cages-volume-2.yaml" }).getByText("Delete", { exact: true }).click();
  await named("button", "Recently deleted").click();
  assert.ok(!readdirSync(studio.folder).includes("annas-cages.yaml"));
  await assertAccessible(page);
  await named("button", "Restore Anna’s Cages").click();
  await page.getByText("“Anna’s Cages” is back.").waitFor();

  for (let number = 1; number <= 96; ++number) studio.write(`more-${number}.yaml`, book(`More ${number}`));
  await page.reload();
  await named("button", "Show all 100").waitFor();
  await named("searchbox", "Search your work").fill("anna volume");
  await eventually(async () => assert.equal(await named("button", "More for").count(), 1));

  await named("button", "Quit").click();
  await named("alertdialog", "cagepress has stopped").waitFor();
  assert.deepEqual(await studio.ended, [0, null]);
});
