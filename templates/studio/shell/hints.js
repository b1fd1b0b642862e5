// The program's hints are written for a terminal too.

const command = /`cagepress |`-o`|(^|[ `])--[a-z]/;

/**
 * A hint, less what only a terminal could follow: a last alternative, or else the whole clause.
 * @param {string} hint
 */
export function withoutCommands(hint) {
  return hint
    .replace("run `cagepress check` on it", "paste it into Check a puzzle")
    .replace("that `cagepress list formats` shows", "that cagepress reads")
    .split("; ")
    .map((clause) => (command.test(clause) ? clause.replace(/^(.*), or .*$/, "$1") : clause))
    .filter((clause) => !command.test(clause))
    .join("; ");
}
