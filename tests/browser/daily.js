import assert from "node:assert/strict";
import { column } from "./editions.js";
import { playing } from "./player.js";

async function visitOn(player, day, anchor) {
  await player.page.clock.setFixedTime(`2027-01-${day}T23:30:00Z`);
  await player.open(column(), anchor);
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

playing(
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
