// From an empty folder to the finished files, by pointer alone.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browserNames } from "../browsers.js";
import { Studio, assertAccessible, downloaded, eventually } from "./driver.js";

const products = [
  {
    card: "Sudoku paperback",
    name: "sudoku-paperback",
    title: "sunday-sudoku",
    choice: ["Cover", "Bold", /design: bold/],
    files: ["Pages", "Cover"],
    advice: /Black and white on white paper\s*Trim size\s*6 × 9 in .*No bleed/s,
  },
  {
    card: "Daily puzzle",
    name: "daily-column",
    title: "daily-sudoku",
    choice: ["Puzzles", "Calcudoku", /kind: calcudoku/],
    files: ["Proof of every issue"],
    pieces: "Each issue",
    advice: /\(96 (mm|×)/,
  },
  {
    card: "Times-table sheets",
    name: "times-tables",
    title: "times-tables",
    choice: ["Look", "Modern", /theme: modern/],
    files: ["Worksheets", "Answer key"],
    advice: /Actual size/,
  },
];

for (const browser of browserNames) {
  test(`in ${browser}, the studio makes what the command line does`, async (t) => {
    const studio = await Studio.start(t);
    const page = await studio.open("", { browser });
    const dialog = page.getByRole("dialog", { name: "Download" });
    const settings = page.getByRole("region", { name: "Settings" });

    for (const { card, name, title, choice, files, pieces, advice } of products) {
      await t.test(card, async () => {
        await page.getByRole("button", { name: card }).click();
        const [section, option, line] = choice;
        await settings.getByRole("tab", { name: section, exact: true }).click();
        await settings.getByRole("radio", { name: option, exact: true }).click();
        await eventually(() => assert.match(studio.read(`${name}.yaml`), line));
        await page.getByRole("button", { name: "Download" }).click();
        await dialog.getByRole("link", { name: "Download all as a ZIP" }).waitFor();
        assert.match(await dialog.innerText(), advice);
        if (browser === "chromium" && pieces) await assertAccessible(page);

        studio.command("build", `${name}.yaml`, "-o", "theirs");
        const same = async (link, folder = "theirs") => {
          const saved = await downloaded(page, link);
          assert.ok(saved.name.startsWith(title), saved.name);
          assert.ok(saved.bytes.equals(studio.read(join(folder, saved.name.replace(title, name)), null)), saved.name);
        };
        for (const file of files) await same(dialog.getByRole("link", { name: new RegExp(`^${file} `) }));
        if (pieces) {
          await dialog.getByText(pieces).click();
          await same(dialog.getByRole("link", { name: /-answer\.pdf/ }).last(), join("theirs", name));
          const zip = await downloaded(page, dialog.getByRole("link", { name: "Download all as a ZIP" }));
          assert.equal(zip.name, `${title}.zip`);
          for (const file of readdirSync(join(studio.folder, "theirs", name)))
            assert.ok(zip.bytes.includes(file.replace(name, title)), file);
        }
        await dialog.getByRole("button", { name: "Close" }).click();
        await page.getByRole("button", { name: /^Passes/ }).waitFor();
        await page.getByRole("link", { name: "Back to your work" }).click();
      });
    }
  });
}
