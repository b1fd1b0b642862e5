// The controls that are drawn by hand: what each writes to the recipe, and what it leaves alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Studio, assertAccessible, eventually } from "./driver.js";

const recipes = {
  "book.yaml": "kind: calcudoku\nsize: 4 # Small.\nlevel: easy\noperations: [add]\ncount: 2\ncover: yes\n",
  "column.yaml": "kind: sudoku\nsize: [4, 6]\nlevel: easy\ndates: 4 to 5 January 2027\n",
};

test("the studio's pickers", async (t) => {
  const studio = await Studio.start(t, recipes);
  const page = await studio.open("#/edit/book.yaml", {
    viewport: { width: 768, height: 800 },
    reducedMotion: "reduce",
  });
  const settings = page.getByRole("region", { name: "Settings" });
  const find = (role, name, within = settings) => within.getByRole(role, { name, exact: true });
  const holds = (pattern, name = "book.yaml") => eventually(() => assert.match(studio.read(name), pattern));
  const saved = () => page.getByText("Saved", { exact: true }).waitFor();

  await t.test("a new kind clears what does not suit it, in one step of undo", async () => {
    await find("tab", "Puzzles").click();
    await find("radio", "Kakuro").click();
    await holds(/^kind: kakuro\nlevel: easy\ncount: 2\n/);
    await page.getByText("Cleared the size and operations").waitFor();
    assert.equal(await find("combobox", "Level").inputValue(), "gentle");
    assert.equal(await find("radiogroup", "Variant").count(), 0);
    await find("button", "Undo", page.locator("#notices")).click();
    await eventually(() => assert.equal(studio.read("book.yaml"), recipes["book.yaml"]));
  });

  await t.test("kinds take turns", async () => {
    await find("checkbox", "Mix several kinds").check();
    await find("checkbox", "Sudoku").check();
    await holds(/kind: \[calcudoku, sudoku\]/);
    await find("checkbox", "Calcudoku").uncheck();
    await holds(/^kind: sudoku\nsize: 4 # Small.\nlevel: easy\ncount: 2\n/);
    await find("radiogroup", "Variant").waitFor();
  });

  await t.test("the dial keeps to what the grid can reach, by pointer and by keyboard", async () => {
    const stair = settings.locator(".stair");
    const { width } = await stair.boundingBox();
    await stair.click({ position: { x: width * 0.85, y: 30 } });
    await holds(/difficulty: 3\n/);
    await settings.getByText("do not reach 4 to 10").waitFor();
    await find("combobox", "Grid size").selectOption("6 × 6");
    await holds(/size: 6/);
    await saved();
    await find("checkbox", "Rise from easier to harder").check();
    await holds(/difficulty: 3 to 7\n/);
    assert.doesNotMatch(studio.read("book.yaml"), /level/);
    await saved();
    await find("slider", "Last difficulty").press("End");
    await holds(/difficulty: 3 to 9\n/);
    await saved();
    await stair.hover({ position: { x: width * 0.85, y: 30 } });
    await page.mouse.down();
    await stair.hover({ position: { x: width * 0.35, y: 30 } });
    await page.mouse.up();
    await holds(/difficulty: 3 to 4\n/);
    await settings.locator(".feeling img[src*='size=6&difficulty=4']").waitFor();
    await assertAccessible(page);
  });

  await t.test("designs are shown on the book's own cover, and colours keep their places", async () => {
    await find("tab", "Cover").click();
    await settings.locator("img[src*='bold'][src*='sample']").waitFor();
    await find("radio", "Bold").click();
    await holds(/design: bold/);
    await find("textbox", "Accent").fill("cmyk(0, 20, 90, 0)");
    await find("textbox", "Accent").press("Enter");
    await holds(/colours: \["#16304f", "cmyk\(0, 20, 90, 0\)"\]/);
    await eventually(async () => assert.equal(await page.getByLabel("Pick the accent colour").inputValue(), "#ffcc19"));
    await assertAccessible(page);
  });

  await t.test("the papers are the printer's", async () => {
    await find("tab", "Printing").click();
    await find("combobox", "Paper size").selectOption("A5 (148 × 210 mm)");
    await holds(/paper: a5\n/);
    await find("checkbox", "Landscape").check();
    await holds(/paper: a5 landscape\n/);
    await find("radio", "Amazon KDP").click();
    const written = settings.getByRole("textbox", { name: /^Width × height/ });
    assert.equal(await written.inputValue(), "a5 landscape");
    await find("combobox", "Paper size").selectOption("8 × 10 in");
    await holds(/paper: 8x10in\n/);
    await written.waitFor({ state: "hidden" });
  });

  await t.test("chapters, pupils and weekdays are refitted with the kind", async () => {
    const refit = (recipe, path, value) =>
      page.evaluate(
        async ([before, path, value]) => {
          const { changed, loadCatalogue } = await import("./form/form.js");
          const { refitted } = await import("./form/pickers/refit.js");
          const after = changed(before, path, value);
          const changes = refitted(await loadCatalogue(), before, after, path.at(-1));
          return changes.reduce((whole, change) => changed(whole, change.path, change.value), after);
        },
        [recipe, path, value],
      );
    assert.deepEqual(
      await refit({ kind: "kakuro", chapters: [{ level: "gentle to tricky", size: "7x11" }] }, ["kind"], "sudoku"),
      { kind: "sudoku", chapters: [{ level: "easy to hard" }] },
    );
    assert.deepEqual(await refit({ kind: "sudoku", size: "4", pupils: [{}, {}] }, ["pupils", 1, "kind"], "kakuro"), {
      kind: "sudoku",
      size: "4",
      pupils: [{}, { kind: "kakuro", size: "9" }],
    });
    assert.deepEqual(await refit({ kind: "calcudoku", level: { mon: "easy", sat: "master" } }, ["kind"], "killer"), {
      kind: "killer",
      level: { mon: "easy", sat: "none" },
    });
    assert.deepEqual(await refit({ kind: "sudoku", size: "6" }, ["variant"], { sun: "samurai" }), {
      kind: "sudoku",
      size: { "mon to sat": "6", sun: "9" },
      variant: { sun: "samurai" },
    });
    assert.deepEqual(await refit({ kind: "sudoku", level: "hard" }, ["teach"], "pointing"), {
      kind: "sudoku",
      teach: "pointing",
    });
    assert.deepEqual(await refit({ kind: "sudoku", size: "huge" }, ["kind"], "killer"), {
      kind: "killer",
      size: "huge",
    });
  });

  await t.test("what was written by hand stays as it is, and can be edited", async () => {
    await page.goto(`${studio.address}#/edit/column.yaml`);
    await find("tab", "Dates").click();
    const dates = find("group", "Dates");
    assert.equal(await find("textbox", "As it was written", dates).inputValue(), "4 to 5 January 2027");
    await find("checkbox", "Sunday").uncheck();
    await holds(/size: \[4, 6\]\nlevel: easy\ndates: 4 to 5 January 2027\ndays: mon to sat\n/, "column.yaml");
    await find("textbox", "As it was written", dates).fill("2027-01-04 to 2027-01-06");
    await find("button", "Add a day off").click();
    await find("group", "Dates to skip").getByLabel("First day").fill("2027-01-05");
    await holds(/dates: 2027-01-04 to 2027-01-06\n[^]*skip: 2027-01-05\n/, "column.yaml");
    await dates.getByLabel("First day").fill("2027-02-01");
    await holds(/dates: 2027-02-01 to 2027-02-03\n/, "column.yaml");
    await assertAccessible(page);
    await find("group", "Move on to").getByRole("button").first().click();
    await holds(/dates: 2027-02-04 to 2027-03-31\n/, "column.yaml");
    studio.write("column.yaml", studio.read("column.yaml").replace(/dates: .*/, "dates: February 2028\nseed: 1"));
    await eventually(async () => assert.equal(await dates.getByLabel("Last day").inputValue(), "2028-02-29"));
    await find("tab", "Puzzles").click();
    assert.equal(await settings.getByRole("textbox", { name: /^A list/ }).inputValue(), "4, 6");
  });
});
