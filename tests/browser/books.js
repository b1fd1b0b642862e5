// What a recipe says of its puzzles: its text, its names for levels, and the links that it prints.
import assert from "node:assert/strict";
import { build, contentsOf, run, sampler, writeBeside } from "./editions.js";
import { playing, playingInChromium } from "./player.js";

playingInChromium("the recipe's text reaches the page, with its emphasis", async (player) => {
  const text = 'text: "Work *slowly* & <b>well</b>.\\n\\nUse a **pencil**."\nkind: sudoku\nsize: 4\n';
  for (const [name, keys, keepsRules] of [
    ["worded-book", "count: 1", true],
    ["worded-column", "dates: 2020-01-06 to 2020-01-07", false],
    ["worded-sheets", "pupils: 1", false],
  ]) {
    await player.open(build(name, text + keys));
    const shown = await player.visibleText();
    assert.match(shown, /Work slowly & <b>well<\/b>\.\n+Use a pencil\./, name);
    assert.deepEqual(await player.texts("main :is(i, b)"), ["slowly", "pencil"]);
    assert.equal(shown.includes("Fill every row"), keepsRules, name);
  }
});

playing("Markdown keeps its shape, and looks alike under the grid and in the list", async (player) => {
  const markdown = [
    "## Before you start",
    "3. Look *closely*\n   - at rows\n   - at boxes\n4. Write",
    "> No `<guess>`\n>\n> at all",
    "| Time | Stars |\n|---|---|\n| 5 min | 3 |",
    "![More](https://example.com/more)",
    '![](grid.png "An example")',
    "![](grid.png)",
  ];
  writeBeside("opener.md", markdown.join("\n\n"));
  run(["draw", "-", "-o", "grid.png", "--width", "1in"], JSON.stringify(sampler().puzzles[0]));
  const book = build("marked", "kind: sudoku\nsize: 4\ncount: 1\ntext: opener.md\n");
  assert.equal(contentsOf(book).pictures.length, 1, "a picture is stored once");
  await player.open(book);
  await player.click("#open-list");
  for (const place of ["#opener", "#groups"]) {
    const texts = (selector) => player.texts(`${place} .prose > ${selector}`);
    assert.deepEqual(await texts("h3"), ["Before you start"]);
    assert.deepEqual(await texts("ul > li > span"), ["3.", "4."]);
    assert.deepEqual(await texts("ul > li:first-child li p"), ["at rows", "at boxes"]);
    assert.deepEqual(await texts("blockquote > p"), ["No <guess>", "at all"]);
    assert.deepEqual(await texts("table :is(th, td)"), ["Time", "Stars", "5 min", "3"]);
    assert.match((await texts("p"))[0], /^More\n.*example\.com\/more$/);
    assert.deepEqual(await texts("p:has(img)"), ["An example", ""]);
    const widthOf = (picture) => picture.decode().then(() => picture.naturalWidth);
    assert.equal(await player.page.$eval(`${place} img`, widthOf), 300);
    const sizes = await player.page.$$eval(`${place} .prose li :is(span, p, i)`, (all) =>
      all.map((one) => getComputedStyle(one).fontSize),
    );
    assert.deepEqual([...new Set(sizes)], ["16px"]);
  }
});

const weather = (keys = "") =>
  build(
    "weather",
    `title: Weather
kind: calcudoku
size: 4
count: 2
${keys}
chapters:
  - {title: One, level: hard, label: Stormy}
  - {title: Two, level: easy, label: "<Calm>"}
  - {title: Three, level: medium, size: 5}
`,
  );

playingInChromium("a chapter's label stands for its level, in the filter too", async (player) => {
  await player.open(weather());
  assert.equal(await player.text("#labels"), "One · Calcudoku · 4×4 · Stormy");
  await player.click("#open-list");
  assert.deepEqual(await player.texts("#filter-level option"), ["All", "<Calm>", "Medium", "Stormy"]);
  await player.page.selectOption("#filter-level", "<Calm>");
  assert.deepEqual(await player.texts("#groups b"), ["Puzzle 3", "Puzzle 4"]);
});

playingInChromium(
  "a book that hides its levels holds none, and keeps its other filters and best times",
  async (player) => {
    const shown = weather();
    await player.open(shown);
    await player.fill(shown.puzzles[0]);
    const hidden = weather("hide: [levels]");
    assert.doesNotMatch(JSON.stringify(contentsOf(hidden).puzzles), /level|rank|stormy|calm|medium/i);
    await player.open(hidden);
    assert.equal(await player.text("#labels"), "One · Calcudoku · 4×4");
    assert.match(await player.text("#message-text"), /That is your best for this size\.$/);
    await player.click("#open-list");
    assert.doesNotMatch(await player.visibleText(), /Level|Stormy|Calm|Medium/);
    await player.page.selectOption("#filter-size", "5×5");
    await player.click("#next-unsolved");
    await player.arrive("Puzzle 5");
  },
);

playing("a printed link opens its puzzle, in an open tab too, and says so if there is none", async (player) => {
  const book = weather("site: https://example.com/weather.html");
  await player.open(book, 4);
  assert.deepEqual(await player.texts("#notice, #heading"), ["", "Puzzle 4"]);
  await player.page.evaluate(() => void (location.hash = "6"));
  await player.arrive("Puzzle 6");
  await player.open(book, 7);
  assert.match(await player.text("#notice"), /not on this page, so another is shown/);
  await player.open(book, "top");
  assert.deepEqual(await player.texts("#notice, #heading"), ["", "Puzzle 6"]);
});

playingInChromium("a difficulty is said in words and drawn as a scale", async (player) => {
  await player.open(build("dialled", "kind: calcudoku\nsize: 5\ncount: 2\ndifficulty: 2 to 3\n"));
  assert.match(await player.text("#labels"), /5×5 · Difficulty 2\/10$/);
  assert.equal((await player.texts("#heading .scale i")).length, 10);
  assert.equal((await player.texts("#heading .scale .reached")).length, 2);
  await player.click("#open-list");
  assert.deepEqual(await player.texts("#filter-level option"), ["All", "Difficulty 2/10", "Difficulty 3/10"]);
  assert.match(await player.text("label:has(#filter-level)"), /^Difficulty\s/);
  assert.equal((await player.texts("#groups .reached")).length, 5);
});
