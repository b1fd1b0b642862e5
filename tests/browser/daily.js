import assert from "node:assert/strict";
import { build, buildAfresh, column } from "./editions.js";
import { playing, playingInChromium } from "./player.js";

async function visitOn(player, day, anchor, edition = column()) {
  // A page that was still open would see the date change, and note the new one as it closed.
  await player.page.goto("about:blank");
  await player.page.clock.setFixedTime(`2027-01-${day}T23:30:00Z`);
  await player.open(edition, anchor);
}

// There, 23:30 UTC is already the next afternoon.
const farEast = { timezoneId: "Pacific/Kiritimati" };

playing(
  "a column opens on today's puzzle by UTC, and offers no later one",
  async (player) => {
    await visitOn(player, "07");
    assert.equal(await player.text("#notice"), "The first puzzle appears on Friday 8 January 2027.");
    assert.deepEqual(await player.cells(), []);

    await visitOn(player, "09", "2027-01-11");
    assert.equal(await player.text("#heading"), "Saturday 9 January 2027");
    assert.match(await player.text("#notice"), /not on this page/);
    await player.click("#open-list");
    assert.deepEqual(await player.texts("#groups b"), ["Friday 8 January 2027", "Saturday 9 January 2027"]);
    await player.click("#groups button");
    await player.arrive("Friday 8 January 2027");
    await player.reload();
    assert.equal(await player.text("#heading"), "Friday 8 January 2027");

    await visitOn(player, "10");
    assert.equal(await player.text("#heading"), "Saturday 9 January 2027");
  },
  farEast,
);

playingInChromium(
  "a streak survives a day with no issue, but not a missed one",
  async (player) => {
    const solveOn = async (day, issue = day) => {
      await visitOn(player, day, `2027-01-${issue}`);
      await player.fill(column().puzzles.find(({ date }) => date.endsWith(issue)));
      return player.text("#streak");
    };
    assert.equal(await solveOn("09"), "Streak: 1");
    assert.equal(await solveOn("11"), "Streak: 2");
    await visitOn(player, "12");
    assert.equal(await player.text("#streak"), "Streak: 2");
    assert.equal(await solveOn("13", "12"), "Streak: 0");
    assert.equal(await solveOn("13"), "Streak: 1");
  },
  farEast,
);

const issueOf = (day, edition = column()) => edition.puzzles.find(({ date }) => date.endsWith(day));

/** Moves the clock of an open page, and waits for the page to say so. */
async function waitUntil(player, time, words) {
  await player.page.clock.setFixedTime(`2027-01-${time}:00Z`);
  await player.page.waitForFunction((text) => document.body.innerText.includes(text), words);
}

playingInChromium(
  "an open column says when the next puzzle comes, moves on at midnight, and says when the run has ended",
  async (player) => {
    await visitOn(player, "07");
    await waitUntil(player, "08T00:00", "Next puzzle: Saturday 9 January 2027.");
    await player.arrive("Friday 8 January 2027");
    await waitUntil(player, "09T00:01", "Next puzzle: Monday 11 January 2027.");
    await player.arrive("Saturday 9 January 2027");
    await waitUntil(player, "10T21:30", "Next puzzle: Monday 11 January 2027 (in 2 h 30 min).");
    await waitUntil(player, "13T09:00", "Today’s puzzle is the last of this series.");
    await waitUntil(
      player,
      "14T00:00",
      "This series has ended. Its last puzzle appeared on Wednesday 13 January 2027.",
    );
  },
  farEast,
);

playingInChromium(
  "a solve that crosses midnight is left in peace, even by a reload, and keeps the streak",
  async (player) => {
    await visitOn(player, "09");
    await player.fill(issueOf("09"));
    await visitOn(player, "11");
    await player.fill(issueOf("11"), issueOf("11").open.slice(0, 1));
    await waitUntil(player, "12T00:10", "A new puzzle is out.");
    await player.reload();
    assert.deepEqual(await player.texts("#heading, #streak"), ["Monday 11 January 2027", "Streak: 1"]);
    await player.fill(issueOf("11"), issueOf("11").open.slice(1));
    assert.equal(await player.text("#streak"), "Streak: 2");
    await player.click("#open-new");
    await player.arrive("Tuesday 12 January 2027");
    await player.fill(issueOf("12"));
    assert.equal(await player.text("#streak"), "Streak: 3");
  },
  farEast,
);

playingInChromium(
  "a streak follows a column's address through a new title and dates, and the build warns of the risk",
  async (player) => {
    const recipe = (title, days) => `title: ${title}\nkind: sudoku\nsize: 6\ndates: ${days}\n`;
    buildAfresh("weekly", recipe("Week", "2027-01-08 to 2027-01-09"));
    const first = build("weekly", recipe("Week One", "2027-01-08 to 2027-01-09"));
    assert.doesNotMatch(first.messages, /warning/);
    await visitOn(player, "09", "", first);
    await player.fill(issueOf("09", first));
    const second = build("weekly", recipe("Week Two", "2027-01-10 to 2027-01-11"));
    assert.match(second.messages, /warning: the title and the puzzles have both changed.*streaks/);
    await visitOn(player, "10", "", second);
    assert.deepEqual(await player.texts("#notice, #streak"), ["", "Streak: 1"]);
    const [, key] = second.messages.match(/words that change in `(\w+)`/);
    const advised = build("weekly", `${recipe("Week Two", "2027-01-12 to 2027-01-13")}${key}: The third week\n`);
    assert.doesNotMatch(advised.messages, /warning: the title/);
  },
  farEast,
);

playing(
  "a column's day turns at midnight in its time zone, across a change of the clocks",
  async (player) => {
    const recipe = "kind: sudoku\nsize: 4\ndates: 2027-03-13 to 2027-03-15\ntime-zone: America/Los_Angeles\n";
    await player.page.clock.setFixedTime("2027-03-14T07:59:00Z");
    await player.open(build("pacific", recipe));
    assert.equal(await player.text("#heading"), "Saturday 13 March 2027");
    await player.page.clock.setFixedTime("2027-03-14T08:00:00Z");
    await player.arrive("Sunday 14 March 2027");
    await player.page.waitForFunction(() => document.body.innerText.includes("15 March 2027 (in 23 h 0 min)"));
  },
  farEast,
);

playingInChromium(
  "an issue of several puzzles opens on its first, has its own words, and counts once",
  async (player) => {
    const edition = build(
      "pairs",
      `title: No. {number}
first-number: 70
kind: sudoku
size: 4
dates: 2027-01-08 to 2027-01-10
puzzles: [sudoku, killer]
special:
  2027-01-09: {text: "Prize {kind}", credit: A guest}
`,
    );
    await visitOn(player, "08", "2027-01-08.2", edition);
    assert.match(await player.text("#labels"), /^No. 70 · Killer Sudoku/);
    await player.fill(edition.puzzles[1]);
    assert.equal(await player.text("#streak"), "Streak: 1");

    await visitOn(player, "09", "", edition);
    assert.match(await player.text("#labels"), /^No. 71 · Sudoku.*A guest$/);
    assert.deepEqual(await player.texts("#notice, #brief"), ["", "Prize Sudoku and Killer Sudoku"]);
    await player.fill(edition.puzzles[2]);
    await visitOn(player, "09", "2027-01-09.2", edition);
    await player.fill(edition.puzzles[3]);
    assert.deepEqual(await player.texts("#notice, #streak"), ["", "Streak: 2"]);
  },
);
