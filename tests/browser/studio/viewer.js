// Seeing a recipe in the studio: pages, cover, calendar and plot.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Studio, assertAccessible, eventually } from "./driver.js";

const book = `title: Long Book
seed: 1
techniques: no
kind: calcudoku
size: 4
paper: 6x9in
parts: [title, puzzles, solutions${", blank".repeat(300)}]
chapters:
  - {title: First, count: 2, level: easy}
  - {title: Second, count: 2, level: medium}
`;

const column = `title: Daily
seed: 1
kind: calcudoku
size: 4
dates: 2027-03-30 to 2027-04-02
level: {mon to wed: easy, thu to sun: medium}
`;

test("the viewer shows a book and a column as they will print", async (context) => {
  const studio = await Studio.start(context, { "book.yaml": `${book}ink: purple\n`, "column.yaml": column });
  const page = await studio.open("#/edit/book.yaml", { reducedMotion: "reduce" });
  const view = page.getByRole("region", { name: "Preview" });
  const press = (name) => view.getByRole("button", { name, exact: true }).click();
  const choose = (name) => view.getByRole("tab", { name }).click();
  const leaf = (name) => view.getByRole("group", { name, exact: true });
  const number = view.getByRole("textbox", { name: "Page number" });
  const isAt = (wanted) => eventually(async () => assert.equal(await number.inputValue(), String(wanted)));
  const drawn = (name) => leaf(name).locator("img").waitFor();
  const asked = [];
  page.on("request", (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname.endsWith("api/page")) asked.push(Object.fromEntries(searchParams));
  });

  await context.test("there are no pages until the first mistake is mended", async () => {
    await view.getByRole("heading", { name: "No pages yet" }).waitFor();
    studio.write("book.yaml", book);
    await drawn("Page 1");
  });

  await context.test("the first page stands alone on the right, and later ones face each other", async () => {
    const [first, left, right] = await Promise.all([1, 2, 3].map((each) => leaf(`Page ${each}`).boundingBox()));
    assert.deepEqual([right.x, right.x, right.y], [first.x, left.x + left.width, left.y]);
    assert.ok(first.y < left.y);
  });

  await context.test("a page is reached by number, key, thumbnail or chapter, and no others are drawn", async () => {
    await number.fill("200");
    await number.press("Enter");
    await drawn("Page 200");
    assert.ok((await view.locator(".leaf").count()) <= 8);
    await view.getByRole("region", { name: "Pages" }).press("PageDown");
    await isAt(202);
    await view.getByRole("option", { name: "Page 205" }).click();
    await isAt(205);
    assert.deepEqual(
      asked.filter((query) => query.page > 30 && query.page < 170),
      [],
    );
    await view.getByRole("combobox", { name: "Go to a chapter" }).selectOption({ label: "Second" });
    await eventually(async () => assert.ok(Number(await number.inputValue()) < 20));
  });

  let place = "";
  await context.test("the plot has each chapter's figures, and leads to a puzzle's page", async () => {
    await choose("Difficulty");
    assert.match(await view.getByRole("row", { name: /^Second/ }).innerText(), /^Second\s+2\s+\d/);
    await view.getByRole("slider").press("End");
    await view.getByText("Puzzle 4, Second").waitFor();
    await assertAccessible(page);
    await press("Show its page");
    place = await number.inputValue();
    await leaf(`Page ${place}`).getByRole("button", { name: "Puzzle 4" }).click();
    await page.getByRole("dialog", { name: "Puzzle 4" }).getByRole("button", { name: "Close" }).click();
  });

  await context.test("zooming keeps the place, and asks for a sharper picture", async () => {
    const sharpness = () => leaf(`Page ${place}`).evaluate((element) => element.querySelector("img").naturalWidth);
    const before = await sharpness();
    await view.getByRole("button", { name: /^Fit/ }).click();
    assert.equal((await leaf(`Page ${place}`).boundingBox()).width, 6 * 96);
    await eventually(async () => assert.ok((await sharpness()) > before));
    await view.getByRole("button", { name: /^100%/ }).click();
    await isAt(place);
    await press("Trim and margin guides");
    await view.getByText("Printer’s least margins").waitFor();
    await assertAccessible(page);
  });

  await context.test("after an edit the pages in view come first, and never go blank", async () => {
    const shown = () => leaf(`Page ${place}`).getAttribute("data-preview");
    const before = await shown();
    await leaf(`Page ${place}`).evaluate((element) => {
      const look = () => (window.blank ||= !element.querySelector("img")?.naturalWidth);
      new MutationObserver(look).observe(element, { childList: true, subtree: true });
    });
    studio.write("book.yaml", `${book}theme: modern\n`);
    await eventually(async () => assert.notEqual(await shown(), before));
    const first = asked.find((query) => Number(query.preview) > Number(before));
    assert.equal(Math.ceil(first.page / 2), Math.floor(place / 2));
    assert.equal(await page.evaluate(() => window.blank), false);
    await isAt(place);
  });

  await context.test("a mistake leaves the last good pages, marked as out of date", async () => {
    studio.write("book.yaml", `${book}ink: purple\n`);
    await view.getByText("Out of date").waitFor();
    await drawn(`Page ${place}`);
    studio.write("book.yaml", book);
    await view.getByText("Out of date").waitFor({ state: "detached" });
  });

  await context.test("it turns to what is being edited, but then leaves the user's own place alone", async () => {
    await page.getByRole("tab", { name: "Puzzles" }).click();
    await isAt(place);
    await page.getByRole("tab", { name: "Title" }).click();
    await isAt(1);
    await number.fill(place);
    await number.press("Enter");
    const before = await leaf(`Page ${place}`).getAttribute("data-preview");
    await page.getByRole("textbox", { name: "Author" }).fill("A. Setter");
    await eventually(async () => assert.ok(Number(await leaf(`Page ${place}`).getAttribute("data-preview")) > before));
    await isAt(place);
  });

  await context.test("a cover can be added where it would be shown", async () => {
    await choose("Cover");
    assert.equal(await view.getByRole("button", { name: "Zoom in" }).count(), 0);
    await press("Add a cover");
    await drawn("Whole cover");
    assert.match(await leaf("Whole cover").innerText(), /Back\s+Spine\s+[\d.]+ in \([\d.]+ mm\)\s+Front/);
    assert.match(studio.read("book.yaml"), /^cover: yes$/m);
    await choose("Pages");
    await isAt(place);
  });

  await context.test("a column's calendar opens each issue with its answer", async () => {
    await page.goto(`${studio.address}#/edit/column.yaml`);
    await view.getByRole("button", { name: "31 March 2027 Calcudoku Easy" }).click();
    await page.keyboard.press("ArrowRight");
    await view.getByRole("heading", { name: "Thursday 1 April 2027" }).waitFor();
    assert.match(await page.locator(":focus").innerText(), /Medium/);
    await leaf("Puzzle").getByRole("button", { name: "Puzzle 3", exact: true }).waitFor();
    await leaf("Answer").getByRole("button", { name: "Answer to puzzle 3" }).waitFor();
    await assertAccessible(page);
    await choose("Proof");
    await drawn("Page 1");
  });

  await context.test("typing the closing words turns to their page", async () => {
    studio.write("closing.yaml", `${book.replace("blank]", "blank, closing]")}closing: Bye.\n`);
    await page.goto(`${studio.address}#/edit/closing.yaml`);
    await page.getByRole("heading", { name: "Long Book", level: 1 }).waitFor();
    const settings = page.getByRole("region", { name: "Settings" });
    await settings.getByRole("searchbox").fill("closing");
    await page.keyboard.press("Enter");
    await eventually(async () => assert.equal(await settings.locator(":focus").inputValue(), "Bye."));
    await page.keyboard.type("!");
    await eventually(async () => assert.ok((await number.inputValue()) > 300));
  });
});
