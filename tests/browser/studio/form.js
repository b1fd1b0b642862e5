// The settings panel: a control for every key, typing, mistakes and the recipe's text.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Studio, assertAccessible, eventually } from "./driver.js";

// Under these, every key applies. Each has a mistake, so no time goes on making puzzles.
const everything = "kind: [calcudoku, sudoku]\nformat: png\nink: wrong\n";
const recipes = {
  "book.yaml": `${everything}text: A\nfrom: a.lock\nmargins: 1in\ncover: yes\nchapters:\n  - from: a.lock\n`,
  "column.yaml": `${everything}dates: 2027-01\npuzzles:\n  - size: 4\nspecial:\n  2027-01-04: {from: a.lock}\n`,
  "class.yaml": `${everything}pupils: [Ann]\n`,
  "mine.yaml": `# Made by hand.
title: Tiny # for now
kind: calcudoku
size: 4
count: 2
seed: 1
techniques: no
parts: [puzzles]

paper: a5 # or a4
margins: 15mm
`,
};

const tab = (page, name) => page.getByRole("tablist", { name: "Settings" }).getByRole("tab", { name, exact: true });
const box = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Unfolds every section, and gives "scope key" for each field in view that has a label, help and a control. */
function controlledKeys(panel) {
  const shown = (selector, within = panel) => [...within.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const isNamed = (element) =>
    element.labels?.[0]?.matches(".field-head > label") ||
    element
      .getAttribute("aria-labelledby")
      ?.split(" ")
      .some((id) => document.getElementById(id)?.matches(".field-head > label"));
  const found = [];
  for (const handle of shown("[role=tab]")) {
    handle.click();
    const folded = () => shown("details.more:not([open]) > summary, .item:first-child .item-main[aria-expanded=false]");
    for (let depth = 0; depth < 4; ++depth) for (const fold of folded()) fold.click();
    for (const field of shown("[data-key][data-scope]")) {
      const home = field.closest(".field");
      const own = shown("*", field).filter((element) => element.closest(".field") === home);
      const operable = own.some((one) => one.matches(":enabled:not(.reset, option), summary.input"));
      const explained = home.querySelector("label").textContent && home.querySelector(".help").textContent;
      if (operable && explained && own.some(isNamed)) found.push(`${field.dataset.scope} ${field.dataset.key}`);
    }
  }
  return found;
}

test("the studio's settings", async (t) => {
  const studio = await Studio.start(t, recipes);
  const page = await studio.open("#/edit/book.yaml");
  const panel = page.getByRole("region", { name: "Settings" });
  const open = async (name, heading) => {
    await page.goto(`${studio.address}#/edit/${name}`);
    await panel.getByRole("heading", { name: heading }).waitFor();
  };
  const saved = (pattern) => eventually(() => assert.match(studio.read("mine.yaml"), pattern));
  const shows = (locator, text) => eventually(async () => assert.equal(await locator.inputValue(), text));

  await t.test("every key has a control in every scope, and so does one that is new", async () => {
    const catalogue = await (await page.request.get(`${studio.address}api/catalogue`)).json();
    const scopes = [...new Set(catalogue.keys.flatMap((key) => key.scopes))];
    const novel = { help: "New.", choices: [], default: "", files: "", byWeekday: false };
    catalogue.keys.push({ ...novel, name: "new-everywhere", type: "text", scopes });
    for (const type of ["prose", "flag", "number", "length", "choice", "open-choice", "list", "unheard-of"]) {
      catalogue.keys.push({ ...novel, name: `new-${type}`, type, scopes: ["book"], choices: ["one", "two"] });
    }
    await page.route("**/api/catalogue*", (route) => route.fulfill({ json: catalogue }), { times: 1 });
    await page.reload();

    const found = [];
    for (const [name, use] of Object.entries({ book: "book", column: "column", class: "worksheets" })) {
      await open(`${name}.yaml`, `Your ${use}`);
      found.push(...(await panel.evaluate(controlledKeys)));
    }
    // The options of `generate` stand in no recipe.
    const wanted = catalogue.keys.flatMap(({ name, scopes }) =>
      scopes.flatMap((scope) => (scope === "generate" ? [] : `${scope} ${name}`)),
    );
    assert.ok(wanted.includes("cover design") && wanted.includes("pupil level"));
    assert.deepEqual(
      wanted.filter((pair) => !found.includes(pair)),
      [],
    );
  });

  await t.test("typing is saved with the comments, and undone as one step", async () => {
    await open("mine.yaml", "Your book");
    const title = box(page, "Title");
    await title.press("End");
    await page.keyboard.type(" Sums ");
    await saved(/^title: Tiny Sums # for now$/m);
    await page.getByText("Saved", { exact: true }).waitFor();
    assert.equal(await title.inputValue(), "Tiny Sums ");
    assert.equal(studio.read("mine.yaml"), recipes["mine.yaml"].replace("Tiny", "Tiny Sums"));

    await page.keyboard.press("Control+z");
    await shows(title, "Tiny");
    assert.equal(studio.read("mine.yaml"), recipes["mine.yaml"]);
    await page.getByRole("button", { name: "Redo" }).click();
    await shows(title, "Tiny Sums");
  });

  await t.test("a setting is found by typing, and goes back to its default", async () => {
    await page.getByRole("searchbox", { name: "Find a setting" }).fill("inside margin");
    await page.keyboard.press("Enter");
    assert.ok(await box(page, "Inside").evaluate((input) => input === document.activeElement));
    await box(page, "Inside").fill("18");
    await page.keyboard.press("Enter");
    await saved(/inside: 18mm\W+outside: 15mm\W+top: 15mm\W+bottom: 15mm/);
    await page.getByRole("button", { name: "Reset Margins" }).click();
    await saved(/# or a4\n$/);
  });

  await t.test("a mistake shows at its field, marks its section, and has its remedy", async () => {
    const perPage = box(page, "Puzzles per page");
    await perPage.fill("48");
    await tab(page, "Title").click();
    await panel.getByRole("button", { name: /Show$/ }).click();
    assert.equal(await tab(page, "Layout").getAttribute("title"), "Has a mistake");
    assert.equal(await perPage.getAttribute("aria-invalid"), "true");
    const field = panel.locator("[data-key=per-page]");
    assert.doesNotMatch(await field.textContent(), /`|per-page/);
    assert.match(await panel.locator("[aria-live=polite]").last().textContent(), /^Mistake: /);
    await assertAccessible(page);

    // The most that fit are still too small to write in.
    await field.getByRole("button", { name: "20 per page" }).click();
    await shows(perPage, "20");
    await field.getByText("Warning:").waitFor();
    await field.getByRole("button", { name: "12 per page" }).click();
    await field.locator(".mistake").waitFor({ state: "detached" });
    await saved(/^per-page: 12$/m);
    assert.equal(await tab(page, "Layout").getAttribute("title"), null);
  });

  await t.test("each line of prose is a paragraph, and a part that is left out has a way in", async () => {
    await tab(page, "Pages").click();
    await box(page, "Dedication").fill("For A.\nFor B. \n  ");
    await panel.getByRole("button", { name: "Add it in the usual place" }).click();
    await saved(/^parts: \[dedication, puzzles\]$/m);
    await saved(/^dedication: \|-\n +For A\.\n\n +For B\.$/m);
  });

  await t.test("all puzzles are chosen again only when the user agrees", async () => {
    const lock = () => (existsSync(join(studio.folder, "mine.lock")) ? studio.read("mine.lock") : "");
    const before = await eventually(() => lock() || assert.fail("there is no lock"));
    await page.getByRole("searchbox").fill("seed");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Choose all puzzles again" }).click();
    await page.getByRole("button", { name: "Keep these" }).click();
    assert.equal(lock(), before);
    await page.getByRole("button", { name: "Choose all puzzles again" }).click();
    await page.getByRole("button", { name: "Replace them all" }).click();
    await saved(/^seed: \d\d+$/m);
    const [, seed] = /^seed: (\d+)$/m.exec(studio.read("mine.yaml"));
    await eventually(() => assert.ok(lock().includes(seed)));
    await page.getByRole("button", { name: "Undo" }).click();
    await eventually(() => assert.equal(lock(), before));

    studio.write("mine.lock", "damaged\n");
    await panel.locator(".mistake", { hasText: "damaged" }).getByRole("button", { name: "Start afresh" }).waitFor();
  });

  await t.test("broken text leads to its line, and what no control can show is kept", async () => {
    await tab(page, "Recipe").click();
    const text = box(page, "The recipe's text");
    await text.fill("title: A\nkind: [sudoku\n");
    await tab(page, "Look").click();
    await page.getByRole("button", { name: "Show me where" }).click();
    await panel.getByRole("button", { name: /^Line \d/ }).click();
    assert.ok(await text.evaluate((area) => area === document.activeElement && area.selectionStart >= 9));
    await assertAccessible(page);

    const odd = "kind: sudoku\nhints: maybe\ndedication: For B.\ncover:\n  blurb: Good. # short\n";
    await text.fill(odd);
    await tab(page, "Pages").click();
    await panel.getByText("The recipe says “maybe”.").waitFor();
    await tab(page, "Cover").click();
    await page.getByRole("switch", { name: "Make a cover" }).uncheck();
    await saved(/^cover: no$/m);
    await page.getByText("Saved", { exact: true }).waitFor();
    await page.getByRole("switch", { name: "Make a cover" }).check();
    await eventually(() => assert.equal(studio.read("mine.yaml"), odd));

    await tab(page, "Pages").click();
    await panel.locator("[data-key=dedication]").getByText("Heading and picture").click();
    await box(page, "Heading").fill("Thanks");
    await saved(/hints: maybe\ndedication:\W+title: Thanks\W+text: For B\./);
  });
});
