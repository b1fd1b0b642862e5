// Adding the user's own files to the folder.
import { Refusal, addressOf, get, sentenceOf } from "../../shell/server.js";

/** @typedef {{ name: string, bytes: number, version: string, title: string }} OwnFile */

/** What each sort is called, alone and several at a time, and what may be brought. @type {Record<string, string[]>} */
export const SORTS = {
  picture: ["a picture", "pictures", "PNG or JPEG"],
  art: ["a picture or PDF", "pictures or PDFs", "PNG, JPEG or PDF"],
  page: ["a file", "files", "PDF, PNG, JPEG, .txt or .md"],
  prose: ["a text file", "text files", "Plain text (.txt) or Markdown (.md)"],
  puzzles: ["a file of puzzles", "files of puzzles", "Typed puzzles, JSON, or another book’s .lock"],
  lock: ["another book", "other books", "The book’s .lock file"],
  roster: ["a class list", "class lists", "Excel (.xlsx), CSV or plain text"],
  font: ["a font", "fonts", ".ttf or .otf"],
  theme: ["a theme", "themes", "A theme’s .yaml file"],
  printer: ["a printer’s rules", "printers’ rules", "A printer’s .yaml file"],
  language: ["a language file", "language files", "A language’s .yaml file"],
};

/** @type {Promise<Record<string, Record<string, number>>> | null} */
let allLimits = null;

/**
 * The most bytes that a file of a sort may have, by its extension.
 * @param {string} sort
 */
export async function limitsOf(sort) {
  allLimits ??= get("file-sorts").catch((error) => {
    allLimits = null;
    throw error;
  });
  return (await allLimits)[sort];
}

/** @param {string} name */
const extensionOf = (name) => /\.[^./]*$/.exec(name)?.[0].toLowerCase() ?? "";
/** @param {string} name */
export const isPicture = (name) => [".png", ".jpg", ".jpeg"].includes(extensionOf(name));
/** Without folders or extension. @param {string} name */
export const stemOf = (name) => name.replace(/^.*\/|\.[^./]*$/g, "");

/** @param {number} bytes */
export const sizeOf = (bytes) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${Math.ceil((bytes * 10) / 2 ** 20) / 10} MB`;

/**
 * @param {string} sort
 * @returns {Promise<OwnFile[]>}
 */
export const filesOf = (sort) => get("files", { sort });

/**
 * The name that the file has in the folder. Throws if it is not kept.
 * @param {File} file
 * @param {string} sort
 * @param {{ progress?: (share: number) => void, signal?: AbortSignal }} options
 * @returns {Promise<string>}
 */
export async function upload(file, sort, { progress, signal } = {}) {
  const most = (await limitsOf(sort))[extensionOf(file.name)];
  if (!most) throw new Error(`It is the wrong sort of file. This takes: ${SORTS[sort][2]}`);
  if (file.size > most) throw new Error(`It is ${sizeOf(file.size)}, and the limit is ${sizeOf(most)}`);
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new Error("It cannot be read. If it is a folder, bring the files inside it")));
  signal?.throwIfAborted();
  // `fetch` does not say how much it has sent.
  const request = new XMLHttpRequest();
  request.open("POST", addressOf("upload", { name: file.name, sort }));
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => progress?.(loaded / total);
  signal?.addEventListener("abort", () => request.abort());
  request.send(file.slice());
  await new Promise((resolve) => (request.onloadend = resolve));
  signal?.throwIfAborted();
  if (request.status !== 200) throw new Refusal(request.status, request.response?.mistakes);
  return request.response.name;
}

/**
 * As `sentenceOf`, with the line of the file at fault.
 * @param {unknown} error
 */
export function reasonOf(error) {
  const line = error instanceof Refusal ? error.mistakes[0]?.line : 0;
  return `${line ? `Line ${line}: ` : ""}${sentenceOf(error)}`;
}
