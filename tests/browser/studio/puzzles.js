// One puzzle at a time: a single picture, a recipe's puzzle, and someone else's to check.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browserNames } from "../browsers.js";
import { Studio, assertAccessible, downloaded, eventually } from "./driver.js";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const cell = (within, row, column) =>
  within.getByRole("gridcell", { name: new RegExp(`^Row ${row}, column ${column}\\b`) });

async function makePicture(studio, page, browser) {
  const settings = () => new URLSearchParams(page.url().split("?")[1]);
  const picture = page.getByRole("img", { name: /^A new 4×4/ });
  const redrawn = async (action) => {
    const before = await picture.getAttribute("src");
    await action();
    await eventually(async () => assert.notEqual(await picture.getAttribute("src"), before));
  };
  await redrawn(() => page.getByRole("radio", { name: "Calcudoku" }).click());
  await redrawn(() => press(page, "Another puzzle"));
  await page.getByRole("tab", { name: "Size" }).click();
  await redrawn(() => page.getByRole("radio", { name: /^Link card/ }).click());
  const seed = settings().get("seed");
  assert.notEqual(seed, "1");
  assert.deepEqual([settings().get("kind"), settings().get("height")], ["calcudoku", "630px"]);

  await press(page, "Download");
  const generate = ["generate", "calcudoku", "--size", "4", "--seed", seed, "--width", "1200px", "--height", "630px"];
  for (const [offer, ...rest] of [["Puzzle as PNG"], ["Answer as PDF", "--solution"]]) {
    const { name, bytes } = await downloaded(page, page.getByRole("button", { name: offer }));
    studio.command(...generate, ...rest, "-o", name);
    assert.ok(bytes.equals(studio.read(name, null)), name);
  }
  if (browser !== browserNames[0]) return;

  await press(page, "Close");
  await page.getByRole("tab", { name: "Look" }).click();
  await redrawn(() => page.getByRole("textbox", { name: "Caption" }).fill("سارة"));
  assert.match(await page.locator(".picture-facts > p").innerText(), /Arabic|font/);
  await page.getByRole("tab", { name: "Size" }).click();
  const good = await picture.getAttribute("src");
  await page.getByRole("textbox", { name: "Width" }).fill("wide");
  await page.locator(".field[data-key=width]").getByText("“wide” is not a width").waitFor();
  assert.equal(await picture.getAttribute("src"), good);
  await assertAccessible(page);
}

async function proofRead(studio, page, context) {
  await page.goto(`${studio.address}#/check`);
  const pad = page.getByRole("group", { name: "Keypad" });
  const menu = (name) => page.getByRole("combobox", { name });
  const check = async (verdict) => {
    await press(page, "Check this puzzle");
    await heading(page, verdict);
  };

  await context.test("cages by pointer, and a misprint mended", async () => {
    await page.getByRole("tab", { name: "Click it in" }).click();
    await menu("Kind").selectOption("Calcudoku");
    await menu("Size").selectOption("3×3");
    await cell(page, 1, 1).dragTo(cell(page, 1, 2));
    for (const key of ["3", "Add"]) await press(pad, key);
    for (const [one, other, ...keys] of [
      [[1, 3], [2, 3], "6", "Multiply"],
      [[2, 1], [3, 1], "5", "Add"],
      [[2, 2], [3, 2], "3", "Subtract"],
      [[3, 3], null, "1"],
    ]) {
      await cell(page, ...one).click();
      if (other) await cell(page, ...other).click();
      for (const key of keys) await press(pad, key);
    }
    await check("No answer");
    await page.getByText("This clue cannot be met: the 3− cage at r2c2.").waitFor();
    await assertAccessible(page);
    await page.getByRole("button", { name: /should be 3÷/ }).click();
    await heading(page, "One answer");
    await press(page, "Undo");
    assert.match(await cell(page, 2, 2).getAttribute("aria-label"), /cage 3−/);
  });

  await context.test("Kakuro totals, Futoshiki signs and regions by keyboard", async () => {
    const type = async (keys) => {
      await page.getByRole("grid").focus();
      await page.keyboard.type(keys);
    };
    await menu("Kind").selectOption("Kakuro");
    await menu("Rows").selectOption("3");
    await menu("Columns").selectOption("4");
    await press(page, "Totals");
    await type("7\n13\n4\n3\n13");
    await check("One answer");

    await menu("Kind").selectOption("Futoshiki");
    await menu("Size").selectOption("3×3");
    await type("< < ^");
    assert.match(await cell(page, 1, 2).getAttribute("aria-label"), /greater than the cell to the left, less than/);
    await check("No answer");

    await menu("Kind").selectOption("Sudoku");
    await menu("Size").selectOption("4×4");
    await menu("Boxes").selectOption("Jigsaw regions");
    await type("111212223344334");
    await press(page, "Check this puzzle");
    await page.getByText("Some cells are in no region yet.").waitFor();
    await type("4");
    await press(page, "Digits");
    await press(pad, "1");
    await check("More than one answer");
    await page.getByText("4×4 Jigsaw Sudoku").waitFor();
  });

  await context.test("pasted, corrected on the grid, and kept across a reload", async () => {
    await page.getByRole("tab", { name: "Paste it" }).click();
    await page.getByRole("textbox", { name: "Puzzle or link" }).fill(".2.4.4.221434321\n1..4......4.4..\n");
    await page.getByText("These two differ at r1c1, r1c3, r2c1 and r2c3.").waitFor();
    await page.getByRole("radio", { name: /^Cannot be read/ }).click();
    await page.getByText(/Line 2: .*15/).waitFor();
    await page.getByText("so the grid is as it was before").waitFor();
    await cell(page, 1, 1).click();
    await press(pad, "3");
    await check("One answer");
    await page.reload();
    await heading(page, "One answer");
    await press(page, "Step by step");
    await page.getByRole("slider").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.getByText("Step 1 of 3").waitFor();
  });
}

async function study(studio, page) {
  const recipe = `title: Little Book
seed: 3
parts: [puzzles]
hide: [openers]
chapters:
  - {kind: sudoku, size: 4, level: easy, count: 1}
  - {from: guest.txt}
`;
  studio.write("guest.txt", "32.4.4.221434321");
  studio.write("book.yaml", recipe);
  await page.goto(`${studio.address}#/edit/book.yaml`);
  await press(page, "Puzzle 1");
  const dialog = page.getByRole("dialog", { name: "Puzzle 1" });
  const player = dialog.frameLocator("iframe");
  const cells = () => player.getByRole("grid").ariaSnapshot();
  await player.getByRole("button", { name: "Hint" }).click();
  await player.locator("#message-text:not(:empty)").waitFor();
  assert.equal(await player.locator("body").evaluate(() => origin), "null");

  await dialog.getByRole("tab", { name: "Step by step" }).click();
  await press(dialog, "Next");
  await page.keyboard.press("ArrowRight");
  await dialog.getByRole("img", { name: /Step 2 of/ }).waitFor();
  await assertAccessible(page);

  const lock = studio.read("book.lock");
  await dialog.getByRole("tab", { name: "Play" }).click();
  const first = (await cells()).match(/\d+/g).join();
  await press(dialog, "Replace");
  await eventually(async () => assert.notEqual((await cells()).match(/\d+/g).join(), first));
  assert.notEqual(studio.read("book.lock"), lock);
  await press(dialog, "Undo");
  await dialog.getByText("The earlier puzzle is back.").waitFor();
  assert.equal(studio.read("book.lock"), lock);
  await eventually(async () => assert.equal((await cells()).match(/\d+/g).join(), first));

  // The first Escape closes the hint, and the second the dialog.
  await player.getByRole("button", { name: "Hint" }).click();
  await player.locator("#hint-close").press("Escape");
  await player.locator("#hint-close").waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  await press(page, "Puzzle 2");
  await page.getByText("comes from a file of your own, so it cannot be replaced").waitFor();
}

for (const browser of browserNames) {
  test(`one puzzle at a time, in ${browser}`, async (context) => {
    const studio = await Studio.start(context);
    const options = { browser, viewport: { width: 1024, height: 640 }, reducedMotion: "reduce" };
    const page = await studio.open("#/picture?kind=sudoku&size=4&seed=1", options);
    await context.test("a picture made by pointer is the command line's", () => makePicture(studio, page, browser));
    if (browser !== browserNames[0]) return;
    await context.test("a puzzle is clicked in, typed in or pasted, and proof-read", (own) =>
      proofRead(studio, page, own),
    );
    await context.test("a recipe's puzzle is played, stepped through and replaced", () => study(studio, page));
  });
}
