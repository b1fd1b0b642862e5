// Players keep the games that they saved in release 1.0 when the publisher builds the same recipe again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { blankPage, buildReleased, releasedFolder } from "./editions.js";
import { ownProfile, playing, playingInChromium } from "./player.js";

const { storage, seen } = JSON.parse(readFileSync(join(releasedFolder, "saved-games.json"), "utf8"));

async function returnWithSaves(player) {
  await player.page.clock.install({ time: "2027-01-11T12:00:00Z" });
  await player.page.clock.pauseAt("2027-01-11T13:00:00Z");
  await player.page.goto(blankPage);
  await player.page.evaluate((saved) => Object.assign(localStorage, saved), storage);
}

playing(
  "a book's saves from release 1.0 keep their place, marks, times and settings",
  async (player) => {
    const book = buildReleased("book");
    await returnWithSaves(player);
    await player.open(book);
    assert.equal(await player.text("#heading"), "Puzzle 10");
    await player.click("#open-settings");
    assert.ok(await player.page.isChecked("#set-mistakes"));

    assert.deepEqual(Object.keys(seen), ["7", "8", "10", "12", "14"]);
    for (const [number, then] of Object.entries(seen)) {
      await player.open(book, number);
      const cells = await player.cells();
      const digits = cells.map(({ digit }) => digit).join("");
      const notes = Object.fromEntries(cells.flatMap(({ notes }, cell) => (notes ? [[cell, notes]] : [])));
      assert.deepEqual({ digits, notes, clock: await player.text("#clock") }, then, `puzzle ${number}`);
      assert.equal(await player.text("#notice"), "");
    }

    // Puzzle 1 was solved in seven seconds, and is of the same size and level.
    await player.open(book, 2);
    await player.page.clock.runFor(9000);
    await player.fill(book.puzzles[1]);
    assert.match(await player.text("#message-text"), /0:09.*0:07/);
    await player.click("#open-list");
    assert.match(await player.text("#list-summary"), /\b2 of 15\b/);
  },
  ownProfile,
);

playingInChromium(
  "a column's streak from release 1.0 goes on",
  async (player) => {
    const column = buildReleased("column");
    await returnWithSaves(player);
    await player.open(column);
    await player.fill(column.puzzles.find(({ date }) => date === "2027-01-11"));
    assert.match(await player.text("#streak"), /\b2$/);
  },
  ownProfile,
);

playingInChromium(
  "a class's saves from release 1.0 open under the right names, shared sheet or not",
  async (player) => {
    const prefix = "cagepress:3eabccd95fb06854:";
    const answer = [3, 2, 4, 1, 2, 4, 1, 3, 4, 1, 3, 2, 1, 3, 2, 4];
    const started = [2, ...Array(15).fill(0)];
    const save = (puzzle, entries, state) => {
      const counts = { selected: 0, time: 7000, hints: 0, mistakes: 0, state, replay: false };
      return {
        [prefix + puzzle]: JSON.stringify({ version: 1, puzzle, entries, notes: Array(16).fill(0), ...counts }),
      };
    };
    const saves = { ...save("2965da5f0593037f", answer, "solved"), ...save("2965da5f0593037f-2", started, "open") };
    await player.page.goto(blankPage);
    await player.page.evaluate((saved) => void Object.assign(localStorage, saved), saves);
    await player.open(buildReleased("class"), "Pupil-One/1");
    assert.match(await player.text("#message-text"), /0:07. That is your best/);

    for (const pupils of ["Pupil One, Pupil Two", "Pupil Two, New Pupil, Pupil One"]) {
      const sheets = buildReleased("class", "same-sheet=yes", `pupils=[${pupils}]`);
      for (const [name, digits] of Object.entries({ "Pupil-One": answer, "Pupil-Two": started })) {
        await player.open(sheets, `${name}/1`);
        assert.deepEqual(await player.digits(), digits, `${name} among ${pupils}`);
        assert.equal(await player.text("#notice"), "");
      }
    }
  },
);

playingInChromium(
  "saves from release 1.0 open under a new title",
  async (player) => {
    const book = buildReleased("book", "title=Another Title");
    await returnWithSaves(player);
    await player.open(book);
    assert.equal(await player.text("#heading"), "Puzzle 10");
    assert.equal((await player.digits()).join(""), seen[10].digits);
  },
  ownProfile,
);
