import { openDialog } from "../shell/dialogs.js";

/** @import { Project } from "../shell/project.js" */

/**
 * Offers to play one of the survey's puzzles, see it solved, or replace it.
 * @param {Project} project
 * @param {number} index
 */
export function openPuzzle(project, index) {
  openDialog({ title: `Puzzle ${project.survey?.puzzles[index].number}` });
}
