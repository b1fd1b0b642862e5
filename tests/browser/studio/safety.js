// Two tabs, other programs, other pages, a full disk and a restart.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Studio, assertAccessible, eventually } from "./driver.js";

const recipe = "title: Tiny # mine\nkind: calcudoku\nsize: 4\ncount: 2\ntechniques: no\nparts: [title, puzzles]\n";
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const shows = (locator, text) => eventually(async () => assert.equal(await locator.inputValue(), text));

test("the studio keeps work safe", async (t) => {
  const studio = await Studio.start(t, { "b.yaml": recipe });
  const page = await studio.open("#/edit/b.yaml");
  const saved = (pattern) => eventually(() => assert.match(studio.read("b.yaml"), pattern));
  const isSaved = () => page.getByText("Saved", { exact: true }).waitFor();
  await page.getByRole("button", { name: /^Passes/ }).waitFor();

  await t.test("a second tab shows the first one's change, and one on the disk", async () => {
    const other = await studio.open("#/edit/b.yaml");
    await box(page, "Author").fill("First");
    await shows(box(other, "Author"), "First");
    await box(other, "Subtitle").fill("Second");
    await shows(box(page, "Subtitle"), "Second");
    studio.write("b.yaml", studio.read("b.yaml").replace("First", "Third"));
    for (const tab of [page, other]) await shows(box(tab, "Author"), "Third");
    await other.context().close();
  });

  await t.test("a change that has not been seen yet is never overwritten unasked", async () => {
    // The other program saves just before each of this tab's changes arrives.
    const overtaken = (from, to) =>
      page.route(
        "**/api/edit*",
        (route) => {
          studio.write("b.yaml", studio.read("b.yaml").replace(from, to));
          return route.continue();
        },
        { times: 1 },
      );
    await overtaken("Second", "Theirs");
    await box(page, "Author").fill("Mine");
    await saved(/subtitle: Theirs\nauthor: Mine/);
    await isSaved();

    await overtaken("Mine", "Rival");
    await box(page, "Author").fill("Lost");
    await page.getByRole("dialog", { name: "Changed elsewhere" }).waitFor();
    await page.keyboard.type(" words"); // Someone who is still typing does not answer by accident.
    await assertAccessible(page);
    await page.getByRole("button", { name: "Keep the other" }).click();
    await shows(box(page, "Author"), "Rival");
    assert.match(studio.read("b.yaml"), /author: Rival/);
  });

  await t.test("users' text stays text, and a change to a removed recipe is not left behind unasked", async () => {
    const title = `<img src=x onerror="window.ran=1"> & </h1>`;
    await box(page, "Title").fill(title);
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    const gone = { mistakes: [{ message: "There is no b.yaml in this folder.", hint: "" }] };
    await page.route("**/api/{state,edit}*", (route) => route.fulfill({ status: 404, json: gone }));
    await page.getByRole("alert").getByText("renamed or deleted").waitFor();
    await box(page, "Author").fill("Orphan");
    await page.getByRole("alert").getByText("is not saved").waitFor();
    await page.getByRole("link", { name: "Back to your work" }).click();
    await page.unrouteAll();
    await page.getByRole("dialog", { name: "Not saved" }).getByRole("button", { name: "Try again" }).click();
    await saved(/author: Orphan/);
    await page.getByRole("link", { name: title }).click();
    await box(page, "Title").waitFor();
    assert.equal(await page.evaluate(() => window.ran), undefined);
  });

  await t.test("a file outside the folder is a mistake, though a link leads to it", async () => {
    const outside = mkdtempSync(join(tmpdir(), "cagepress-outside-"));
    t.after(() => rmSync(outside, { recursive: true }));
    writeFileSync(join(outside, "words.txt"), "Private.");
    symlinkSync(join(outside, "words.txt"), join(studio.folder, "words.txt"));
    const before = studio.read("b.yaml");
    studio.write("b.yaml", `${before}copyright: words.txt\n`);
    await page.getByRole("button", { name: "1 mistake to mend" }).waitFor();
    await page.getByRole("button", { name: "Download" }).click();
    await page.getByRole("dialog").getByText("outside the studio’s folder").waitFor();
    await page.keyboard.press("Escape");
    assert.ok(!existsSync(join(studio.folder, "out")));
    studio.write("b.yaml", before);
    await page.getByRole("button", { name: /^Passes/ }).waitFor();
  });

  await t.test("a change that the disk refuses is not shown as saved", async () => {
    const full = { mistakes: [{ message: "b.yaml: No space left on device", hint: "" }] };
    await page.route("**/api/edit*", (route) => route.fulfill({ status: 507, json: full }), { times: 1 });
    await box(page, "Author").fill("Patient");
    await page.getByText("Not saved", { exact: true }).waitFor();
    assert.match(await page.getByRole("alert").first().textContent(), /No space left/);
    await page.getByRole("button", { name: "Download" }).click();
    await page.getByRole("dialog").getByText("Your last change is not saved").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Try again" }).click();
    await isSaved();
    assert.match(studio.read("b.yaml"), /author: Patient/);
  });

  await t.test("no other page can drive it, frame it or reach it without its token or by another name", async () => {
    const site = createServer((_, response) => response.end("<!doctype html><title>Another</title>"));
    await once(site.listen(0, "127.0.0.1"), "listening");
    t.after(() => {
      site.close();
      site.closeAllConnections();
    });
    const visitor = await page.context().newPage();
    await visitor.goto(`http://127.0.0.1:${site.address().port}/`);
    const [refusal] = await Promise.all([
      visitor.waitForEvent("requestfailed"),
      visitor.evaluate(
        (to) => fetch(to, { method: "POST", mode: "no-cors" }).catch(() => {}),
        `${studio.address}api/quit`,
      ),
    ]);
    assert.match(refusal.url(), /quit$/);
    const [framing] = await Promise.all([
      visitor.waitForEvent("console", (message) => message.text().includes("frame-ancestors")),
      visitor.evaluate(
        (src) => document.body.append(Object.assign(document.createElement("iframe"), { src })),
        studio.address,
      ),
    ]);
    assert.equal(framing.type(), "error");

    assert.equal((await visitor.goto(new URL(studio.address).origin)).status(), 403);
    await visitor.getByText("not the studio's whole address").waitFor();
    assert.equal((await visitor.goto(studio.address.replace("127.0.0.1", "rebound.test"))).status(), 403);
    assert.equal((await visitor.goto(`${studio.address}api/about`)).status(), 200);
    await visitor.close();
  });

  await t.test("the page says when the program has gone, and a restart has all that was saved", async () => {
    await box(page, "Author").fill("Last words");
    await saved(/Last words/);
    await isSaved();
    const lock = studio.read("b.lock");
    await studio.kill();
    await page.getByRole("alertdialog", { name: "cagepress has stopped" }).getByText("were saved").waitFor();
    await page.context().close();

    await studio.run();
    const again = await studio.open("#/edit/b.yaml");
    await shows(box(again, "Author"), "Last words");
    await again.getByRole("button", { name: /^Passes/ }).waitFor();
    assert.match(studio.read("b.yaml"), /# mine$/m);
    assert.equal(studio.read("b.lock"), lock);
  });
});
