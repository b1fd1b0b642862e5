import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { build, contentsOf, firstOf, run, sampler, volume, worksheets, writeBeside } from "./editions.js";
import { cellsOf, ownProfile, phone, playing, playingInChromium } from "./player.js";

async function assertAccessible(player) {
  if (!(await player.page.evaluate(() => "axe" in window))) await player.page.evaluate(axe.source);
  const { violations } = await player.page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], preload: false }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

const isTooWide = (player) =>
  player.page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("#frame, button, dialog[open]")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.id || box.tagName),
  );

playingInChromium(
  "axe-core finds nothing in any kind or dialog, light or dark",
  async (player) => {
    for (const [index, number] of Object.values(firstOf).entries()) {
      const { open } = sampler().puzzles[number - 1];
      await player.page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
      await player.open(sampler(), number);
      await player.write(open[2], "Shift+Digit3");
      for (const cell of open.slice(0, 2)) await player.write(cell, 1);
      await player.click(index < 2 ? "#show-fits" : "#hint");
      await assertAccessible(player);
      await player.click(["#open-list", "#open-help", "#open-settings", "#solve"][index]);
      await assertAccessible(player);
    }
    await player.open(worksheets());
    await assertAccessible(player);
  },
  ownProfile,
);

playing("the board is a grid whose cells give their position, contents and clue", async (player) => {
  const puzzle = sampler().puzzles[firstOf.killer - 1];
  const cage = puzzle.cages.find((one) => cellsOf(puzzle, one).includes(8));
  await player.open(sampler(), firstOf.killer);
  await player.write(8, "Shift+Digit2", "Shift+Digit5");
  const name = `Row 2, column 3, notes 2 5, cage ${cage.target} (cells: ${cage.cells.length})`;
  assert.equal(
    await player.page.getByRole("grid").getByRole("gridcell", { selected: true, name, exact: true }).count(),
    1,
  );
});

playing("a title, a chapter and a puzzle's name stay text", async (player) => {
  const nasty = '</script><!--<script><img src=x onerror=alert(1)> & "{{script}}" {number} $& é';
  writeBeside("guest.jsonl", JSON.stringify({ ...sampler().puzzles[0], name: `${nasty}!` }));
  const chapters = `chapters:\n  - title: '${nasty}'\n    from: guest.jsonl\n`;
  await player.open(build("nasty", `title: '${nasty}'\nauthor: '${nasty}'\n${chapters}`));
  assert.equal(await player.page.title(), nasty);
  assert.deepEqual(await player.texts("h1, footer, img"), [nasty, nasty]);
  assert.ok((await player.text("#labels")).startsWith(`${nasty} · ${nasty}!`));
  await player.click("#open-list");
  assert.equal(await player.text("#groups h3"), nasty);
});

playingInChromium(
  "each language and theme fits a phone, with its own words and fonts",
  async (player) => {
    for (const [language, theme, word] of [
      ["de", "modern", "Tipp"],
      ["fr", "children", "Coup de pouce"],
      ["es", "classic", "Ayuda"],
    ]) {
      await player.open(build(language, `kind: kakuro\nsize: 13\ncount: 1\nlanguage: ${language}\ntheme: ${theme}\n`));
      await player.press("h");
      assert.equal(await player.text("#message-title"), word);
      assert.equal(await player.page.getAttribute("html", "lang"), language);
      assert.deepEqual(await isTooWide(player), []);
      const fonts = await player.page.evaluate(() =>
        Promise.all([...document.fonts].map((font) => font.load().then(() => 1))),
      );
      assert.equal(fonts.length, 5);
    }
  },
  phone,
);

playingInChromium(
  "it follows dark mode, and prints the grid and rules in black on one white page",
  async (player) => {
    const shade = (property) =>
      player.page.evaluate((name) => Number(getComputedStyle(document.body)[name].match(/\d+/)[0]), property);
    await player.open(sampler(), firstOf.kakuro);
    assert.ok((await shade("backgroundColor")) < 60 && (await shade("color")) > 200);
    await player.page.emulateMedia({ media: "print" });
    assert.deepEqual([await shade("backgroundColor"), await shade("color")], [255, 0]);
    const visible = await Promise.all(["#board", "#brief", "#keypad", "nav"].map((id) => player.page.isVisible(id)));
    assert.deepEqual(visible, [true, true, false, false]);
    assert.equal((await player.page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  },
  { colorScheme: "dark" },
);

test("no two buttons of a language share a word, and no German run reads as a row", () => {
  for (const language of ["en", "de", "fr", "es"]) {
    const { words } = contentsOf(build(`words-${language}`, `kind: sudoku\nsize: 4\ncount: 1\nlanguage: ${language}`));
    const labels = Object.entries(words).flatMap(([key, word]) =>
      /^(tools|hint)\.\w+$|^close$/.test(key) ? word : [],
    );
    assert.deepEqual([...new Set(labels)], labels);
  }
  const kakuro = JSON.stringify(sampler().puzzles[firstOf.kakuro - 1]);
  const { stdout } = run(["explain", "-", "--language", "de"], kakuro);
  assert.doesNotMatch(stdout, /Reihe\s\d/);
  assert.match(stdout, /Summe\s\d+\swaagerecht/);
});

playingInChromium(
  "200 puzzles take under 3 MB, and have the printed edition's numbers and clues",
  async (player, t) => {
    const { html, puzzles } = volume();
    await player.page.addInitScript(() =>
      new MutationObserver(() => {
        if (document.querySelector("#board"))
          window.painted ??= new Promise((done) =>
            requestAnimationFrame(() => setTimeout(() => done(performance.now()))),
          );
      }).observe(document, { childList: true, subtree: true }),
    );
    await player.open(volume(), 150);
    const bytes = Buffer.byteLength(html);
    t.diagnostic(
      `${bytes} bytes; ready to play after ${Math.round(await player.page.evaluate(() => window.painted))} ms`,
    );
    assert.ok(bytes < 3_000_000);
    const killer = puzzles.find(({ number }) => number === 150);
    const cages = killer.cages.map((cage) => [cellsOf(killer, cage)[0], cage.target]).sort(([a], [b]) => a - b);
    assert.deepEqual(
      await player.texts(".clue"),
      cages.map(([, target]) => String(target)),
    );
    await player.click("#open-list");
    assert.deepEqual(
      await player.texts("#groups b"),
      puzzles.map(({ number }) => `Puzzle ${number}`),
    );
  },
  ownProfile,
);
