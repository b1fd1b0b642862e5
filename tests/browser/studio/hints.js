// The page's wording of the program's hints, which needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutCommands } from "../../../templates/studio/shell/hints.js";

test("a hint in the studio loses what only a terminal could follow", () => {
  for (const [hint, shown] of [
    ["`cagepress list formats` shows what can be read; start a comment with #", "start a comment with #"],
    ["run `cagepress check` on it to see two of them", "paste it into Check a puzzle to see two of them"],
    ["remove the link, or name another folder with `-o`", "remove the link"],
    ["to write somewhere else, name that folder with `-o`", ""],
    ["shorten it, or leave out `--height`", "shorten it"],
    ["try `per-page: 6`, or `paper: a4`", "try `per-page: 6`, or `paper: a4`"],
  ])
    assert.equal(withoutCommands(hint), shown);
});
