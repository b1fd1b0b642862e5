import assert from "node:assert/strict";
import { build, buildAfresh, contest, sampler } from "./editions.js";
import { ownProfile, Player, playing, playingInChromium } from "./player.js";

const isBlank = async (player) => (await player.digits()).every((digit) => digit === 0);

async function stopClock(player) {
  await player.page.clock.install({ time: 0 });
  await player.page.clock.pauseAt(3_600_000);
}

playing("a first visit opens the first puzzle, and a later one where the player left off", async (player) => {
  await player.open(sampler());
  assert.equal(await player.text("#heading"), "Puzzle 1");
  await player.click("#open-list");
  await player.click("#groups button", 2);
  await player.arrive("Puzzle 3");
  await player.write(1, 4);
  await player.write(10, "Shift+Digit2");
  const [, save] = Object.entries(await player.storage()).find(([key]) => !key.endsWith(":book"));
  assert.deepEqual(Object.keys(JSON.parse(save)), [
    "version",
    "puzzle",
    "entries",
    "notes",
    "selected",
    "time",
    "hints",
    "mistakes",
    "state",
    "replay",
  ]);
  const before = await player.cells();
  await player.reload();
  assert.equal(await player.text("#heading"), "Puzzle 3");
  assert.deepEqual(await player.cells(), before);
});

playingInChromium("a save for another puzzle or version, or a damaged one, is refused", async (player) => {
  await player.open(sampler());
  await player.write(0, 1);
  const [key, text] = Object.entries(await player.storage()).find(([name]) => !name.endsWith(":book"));
  const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  for (const stale of [changed({ puzzle: "0" }), changed({ version: 2 }), changed({ entries: [1] }), "{", "null"]) {
    await player.open(sampler(), 2);
    await player.page.evaluate(([key, stale]) => localStorage.setItem(key, stale), [key, stale]);
    await player.open(sampler(), 1);
    assert.ok(await isBlank(player));
    assert.match(await player.text("#notice"), /does not fit/);
  }
});

playingInChromium("a rerolled puzzle starts afresh, and the others keep their marks", async (player) => {
  const recipe = "kind: calcudoku\nsize: 4\ncount: 2\n";
  const first = buildAfresh("rerolled", recipe);
  for (const number of [1, 2]) {
    await player.open(first, number);
    await player.write(0, 3);
  }
  const second = build("rerolled", recipe, "--reroll", first.puzzles[1].slot);
  await player.open(second);
  assert.equal(await player.text("#heading"), "Puzzle 2");
  assert.ok(await isBlank(player));
  assert.match(await player.text("#notice"), /has been replaced/);
  await player.open(second, 1);
  assert.equal((await player.digits())[0], 3);
});

playingInChromium("a reroll is announced once, however the reader comes to the puzzle", async (player) => {
  const recipe = "kind: calcudoku\nsize: 4\ncount: 4\n";
  const first = buildAfresh("announced", recipe);
  for (const number of [3, 2, 1]) {
    await player.open(first, number);
    await player.write(0, 3);
  }
  const second = build("announced", recipe, ...first.puzzles.slice(1).flatMap(({ slot }) => ["--reroll", slot]));
  const noticeAt = async (number) => (await player.open(second, number), player.text("#notice"));
  assert.match(await noticeAt(2), /has been replaced/);
  assert.deepEqual([await noticeAt(2), await noticeAt(1), await noticeAt(4)], ["", "", ""]);
  await player.click("#open-list");
  await player.click("#groups button", 2);
  await player.arrive("Puzzle 3");
  assert.match(await player.text("#notice"), /has been replaced/);
});

playing("progress outlasts a new title, the old one put back, and a new file name", async (player) => {
  const titled = (title, name = "retitled") => build(name, `title: ${title}\nkind: calcudoku\nsize: 5\ncount: 2\n`);
  await player.open(titled("Puzzels"), 2);
  await player.choose("timer");
  const editions = [() => titled("Puzzles"), () => titled("Puzzels"), () => titled("Other", "moved")];
  for (const [cell, next] of editions.entries()) {
    await player.write(cell, cell + 1);
    const digits = await player.digits();
    const edition = next();
    assert.doesNotMatch(edition.messages, /warning/);
    await player.open(edition);
    assert.deepEqual(await player.texts("#notice, #heading"), ["", "Puzzle 2"]);
    assert.deepEqual(await player.digits(), digits);
    assert.equal(await player.page.isVisible("#clock"), false);
  }
  for (const id of ["#open-settings", "#reset", "#agree"]) await player.click(id);
  await player.arrive("Puzzle 1");
  await player.open(titled("Other", "moved"), 2);
  assert.ok(await isBlank(player), "what was reset is not inherited again");
});

playing("Reset clears this book's data alone", async (player) => {
  await player.open(contest());
  await player.write(0, 2);
  await player.open(sampler());
  await player.write(0, 1);
  await player.page.evaluate(() => localStorage.setItem("basket", "kept"));
  for (const id of ["#open-settings", "#reset", "#agree"]) await player.click(id);
  await player.page.waitForFunction(() => !document.querySelector(".digit"));
  await player.reload();
  assert.ok(await isBlank(player));
  assert.equal((await player.storage()).basket, "kept");
  await player.open(contest());
  assert.equal((await player.digits())[0], 2);
});

const storageFaults = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, count = 0; size > 0; ++count) {
      try {
        localStorage.setItem(String(count), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [fault, cause] of Object.entries(storageFaults)) {
  playing(
    `the page plays, and says that it cannot save, when storage is ${fault}`,
    async (player) => {
      await player.page.addInitScript(cause);
      await player.open(sampler());
      await player.fill(sampler().puzzles[0]);
      assert.ok(await player.isSolved());
      assert.match(await player.text("#notice"), /cannot save/);
      await player.click("#open-list");
      assert.equal(await player.text("#list-summary"), "Solved: 1 of 6");
    },
    ownProfile,
  );
}

playing(
  "a second tab takes up the first one's marks",
  async (player) => {
    await player.open(sampler());
    const other = new Player(await player.page.context().newPage());
    await other.open(sampler());
    await player.write(0, 1);
    await other.page.waitForFunction(() => document.querySelector(".digit"));
    await other.write(5, 2);
    await player.page.waitForFunction(() => document.querySelectorAll(".digit").length === 2);
  },
  ownProfile,
);

playing(
  "the timer stops while the page is hidden, and the best time is kept",
  async (player) => {
    const hide = (hidden) =>
      player.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await stopClock(player);
    await player.open(sampler());
    await player.page.clock.runFor(5000);
    await hide(true);
    await player.page.clock.runFor(20_000);
    await hide(false);
    await player.page.clock.runFor(2000);
    assert.equal(await player.text("#clock"), "0:07");
    await player.fill(sampler().puzzles[0]);
    assert.match(await player.text("#message-text"), /0:07\. That is your best/);

    await player.open(sampler(), 2);
    await player.page.clock.runFor(9000);
    await player.fill(sampler().puzzles[1]);
    assert.match(await player.text("#message-text"), /0:09\. Your best for this size and level: 0:07/);
  },
  ownProfile,
);
