// Lists in order, pupils, weekdays, and the user's own files.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Studio, assertAccessible, eventually } from "./driver.js";

const PUZZLES = "kind: sudoku\nsize: 4\nlevel: easy\n";
const bundled = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const file = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

/** Short ways to work the settings of `mine.yaml`, which each part of the test writes afresh. */
async function editing(t) {
  const studio = await Studio.start(t, { "mine.yaml": `${PUZZLES}count: 1\ntechniques: no\ntext: Welcome\n` });
  const page = await studio.open("#/edit/mine.yaml", {
    viewport: { width: 768, height: 600 },
    reducedMotion: "reduce",
  });
  // The pages are tested elsewhere, and drawing them after each edit is most of the work.
  await page.locator(".settings + *").evaluate((viewer) => (viewer.hidden = true));
  const state = async () => (await fetch(`${studio.address}api/state?recipe=mine.yaml`)).json();
  const named = (role, name, within = page) => within.getByRole(role, { name, exact: typeof name === "string" });
  return {
    studio,
    page,
    named,
    press: (name, within) => named("button", name, within).click(),
    field: (key, scope = "") => page.locator(`.field[data-key="${key}"]${scope && `[data-scope="${scope}"]`}`),
    section: (name) => named("tab", name, named("tablist", "Settings")).click(),
    more: () => page.locator("summary:visible", { hasText: "More" }).last().click(),
    holds: (key, value) => eventually(async () => assert.deepEqual((await state()).values[key], value)),
    sound: () =>
      eventually(async () => {
        const { settled, mistakes } = await state();
        assert.deepEqual({ settled, mistakes }, { settled: true, mistakes: [] });
      }),
  };
}

/** Drops files from the desktop. */
function drop(target, ...files) {
  const plain = files.map(({ name, buffer }) => [name, buffer.toString("base64")]);
  return target.evaluate((element, plain) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of plain) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    }
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, plain);
}

async function book({ studio, page, named, press, field, section, more, holds, sound }) {
  const chapters = field("chapters");
  await section("Puzzles");
  await press("Divide into chapters");
  await named("textbox", "Chapter title").fill("One");
  await press("Add a chapter");
  await named("button", /^Chapter 2/)
    .and(page.locator("[aria-expanded=true]"))
    .waitFor();
  await named("textbox", "Chapter title").fill("<b>Two");
  await press("Duplicate", chapters);
  const [one, two, copy] = [{ text: "Welcome", title: "One" }, { title: "<b>Two" }, { title: "<b>Two (copy)" }];
  await holds("chapters", [one, two, copy]);
  await holds("text", undefined);
  await assertAccessible(page);

  await named("button", "Move <b>Two (copy)").press("Home");
  await page.keyboard.press("ArrowDown");
  await holds("chapters", [one, copy, two]);
  await chapters.getByText("<b>Two (copy) is now 2 of 3.").waitFor({ state: "attached" });
  await named("button", "Move One").hover();
  await page.mouse.down();
  await named("button", "Move <b>Two").hover({ force: true });
  await page.mouse.up();
  await holds("chapters", [copy, two, one]);
  await press("Move One");
  await press("Move up");
  await holds("chapters", [copy, one, two]);
  await press("Remove <b>Two (copy)");
  await holds("chapters", [one, two]);
  await press("Undo", page.locator(".notice"));
  await holds("chapters", [copy, one, two]);

  await section("Pages");
  await more();
  await press("Remove Contents");
  await press("Add a part…");
  await press(/^Bookplate/);
  await drop(named("list", "Parts of the book"), file("Thank you.md", "# Thanks\n\nTo all."));
  await holds("parts", ["belongs-to", "title", "copyright", "guide", "puzzles", "solutions", "Thank you.md"]);

  await section("Cover");
  await named("switch", "Make a cover").click();
  const art = field("art");
  studio.command("generate", "sudoku", "--size", "4", "--seed", "1", "--width", "200px", "-o", "small.png");
  const picture = studio.read("small.png", null);
  rmSync(join(studio.folder, "small.png"));
  for (const [bad, words] of [
    [file("art.png", "<script>"), /art\.png was not added\. .*not a PNG/],
    [file("art.svg", "<svg/>"), /art\.svg was not added\. .*PNG or JPEG/],
  ]) {
    await drop(art.getByText("Drop a picture here"), bad);
    await art.getByRole("alert").getByText(words).waitFor();
  }
  assert.deepEqual(
    readdirSync(studio.folder).filter((name) => name.startsWith("art")),
    [],
  );
  await assertAccessible(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Browse…", art)]);
  await chooser.setFiles(file("Été.png", picture));
  await holds("cover", { art: "Été.png" });
  await eventually(async () => assert.ok(await art.locator("img").evaluate((image) => image.naturalWidth)));
  await press("Remove Été.png");
  await press("From this folder…", art);
  await press(/^Été\.png/, page.getByRole("dialog"));
  await holds("cover", { art: "Été.png" });
  await named("switch", "Make a cover").click();

  await section("Look");
  await press("Use your own fonts…");
  const fonts = ["Regular", "Bold"].map((face) => file(`Own-${face}.otf`, bundled(`fonts/Inter-${face}.otf`)));
  await drop(named("group", "Headings").getByText("Drop fonts here"), ...fonts);
  await press("Use these fonts");
  await holds("theme", "mine-theme.yaml");
  await press("Use your own fonts…");
  await named("combobox", "Regular", named("group", "Digits in grids")).selectOption("Own-Bold.otf");
  await assertAccessible(page);
  await press("Use these fonts");
  await eventually(() =>
    assert.match(studio.read("mine-theme.yaml"), /extends: classic\n.*bold: "Own-Bold.otf".*clues: Own-Bold.otf/s),
  );
  await named("radio", "Word").check();
  await field("symbols", "book").getByRole("textbox").fill("frog");
  await holds("symbols", "frog");
  await sound();
  await drop(named("radiogroup", "Symbols"), file("Été.png", picture));
  await holds("symbols", ["Été.png"]);
  await drop(named("radiogroup", "Theme"), file("house.yaml", "extends: modern\n"));
  await holds("theme", "house.yaml");

  studio.write("mine.yaml", `${PUZZLES}count: 1\nchapters:\n  - title: Good\n  - {title: Bad, per-page: 99}\n`);
  await section("Puzzles");
  await named("button", /^Bad.*Has a mistake/).waitFor();
  await section("Title");
  await press("1 mistake to mend");
  await press("Show the setting");
  await field("per-page", "chapter").getByText(/48/).first().waitFor();
}

async function worksheets({ studio, page, named, press, field, section, holds, sound }) {
  studio.write("mine.yaml", `${PUZZLES}count: 1\npupils: 2\n`);
  await section("Class");
  await named("radio", "Names").check();
  await press("Paste a list…");
  const names = named("textbox", "Names");
  await names.fill("Ann Lee\tOak\nBo Wu\tOak");
  await page.getByText(/several columns/).waitFor();
  await press("Join each row into one name");
  await named("group", "2 pupils").getByText("Bo Wu Oak").waitFor();
  await names.fill("Ann, Bo,\nCy");
  await named("checkbox", "Every comma starts another name").check();
  await named("group", "3 pupils").waitFor();
  await names.fill("Name\tKind\nLee, Sam\t\nسارة\tcalcudoku\nBo\t\nTotal\t\n");
  await page.getByText(/left out.*Total/i).waitFor();
  await assertAccessible(page);
  await press("Add these pupils");
  const sara = { name: "سارة", kind: "calcudoku" };
  await holds("pupils", ["Lee, Sam", sara, "Bo"]);
  await named("textbox", "A new pupil’s name").fill("Cy");
  await page.keyboard.press("Enter");
  await press("Bo");
  await field("count", "pupil").locator("input").fill("2");
  await holds("pupils", ["Lee, Sam", sara, { name: "Bo", count: "2" }, "Cy"]);
  await sound();

  await drop(named("radiogroup", "Pupils"), file("4B.csv", "Name,Count\nDev,\nEli,\n"));
  await holds("pupils", "4B.csv");
  await press("Copy the names here, to edit them");
  await holds("pupils", ["Dev", "Eli"]);
  await named("button", "Move Eli").waitFor();
}

async function column({ studio, page, named, press, field, section, holds, sound }) {
  studio.write("mine.yaml", `${PUZZLES}dates: 2027-01-08 to 2027-01-09\ncredit: {mon to fri: Ann, sat, sun: Bo}\n`);
  await named("tab", "Dates").waitFor();
  await section("Title");
  const credit = field("credit", "column");
  await press("Friday", named("group", "Saturday and Sunday", credit));
  await holds("credit", { "mon to thu": "Ann", "fri to sun": "Bo" });
  await named("textbox", /Friday, Saturday and Sunday$/).fill("Cy");
  await holds("credit", { "mon to thu": "Ann", "fri to sun": "Cy" });
  await press("Same every day", credit);
  await holds("credit", "Ann");

  await section("Puzzles");
  const kind = field("kind", "column");
  await press("Vary by weekday", kind);
  await named("group", "Saturday and Sunday", kind).getByRole("combobox").first().selectOption("calcudoku");
  await holds("kind", { "mon to fri": "sudoku", "sat to sun": "calcudoku" });
  await press("Add another puzzle");
  await holds("puzzles", [{}, {}]);
  await assertAccessible(page);

  await section("Dates");
  await press("Add a special day…");
  await page.getByLabel("Date", { exact: true }).fill("2027-01-09");
  await press("Add this day");
  await field("title", "special").getByRole("textbox").fill("Prize");
  await press("Change the date…");
  await page.getByLabel("Date", { exact: true }).fill("2027-01-08");
  await press("Change the date");
  await holds("special", { "2027-01-08": { title: "Prize" } });
  await named("button", /^Friday 8 January 2027/).waitFor();
  await sound();
}

test("the studio's lists", async (t) => {
  const ways = await editing(t);
  await t.test("a book's chapters and parts are put in order, and its own files are added", () => book(ways));
  await t.test("a class is counted, pasted or read from a file", () => worksheets(ways));
  await t.test("a column varies by weekday, and has several puzzles and special days", () => column(ways));
});
