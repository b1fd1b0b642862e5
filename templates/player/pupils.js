// Whose puzzles are on show. Of worksheets, only those of the pupil whom the address names.
import { published } from "./daily.js";
import { byId, make } from "./dom.js";
import { edition, say } from "./edition.js";

export const isClass = edition.pupils.length > 0;

/** In `Edition.groups`, or -1. It is never saved, so a shared tablet asks each pupil afresh. */
let pupil = -1;

/** The puzzles that this player may open. */
export const onOffer = () => published().filter(({ group }) => !isClass || group === pupil);

/** The part of the address that names the pupil, if any. */
export const pupilAnchor = () => (isClass ? `#${encodeURIComponent(edition.pupils[pupil])}` : "");

/** A name, told from any namesake's. @param {number} group */
export function pupilName(group) {
  const name = edition.groups[group];
  const number = edition.groups.slice(0, group + 1).filter((other) => other === name).length;
  return number === 1 ? name : say("pupil.namesake", { name, number });
}

/** @param {string} name As a teacher might type it into a link. */
function pupilNamed(name) {
  const plain = (/** @type {string} */ text) => text.normalize().toLowerCase().replace(/[ _+]/g, "-");
  const exact = edition.pupils.indexOf(name);
  return exact >= 0 ? exact : edition.pupils.findIndex((key) => plain(key) === plain(name));
}

/**
 * Reads the address: `17`, `2027-01-04`, `Ann` or `Ann/2`. A name chooses that pupil, and no name nobody.
 * @returns {string} The number or date that it asks for, if any.
 */
export function followAddress() {
  const anchor = new URLSearchParams(`anchor=${location.hash.slice(1)}`.replaceAll("&", "%26")).get("anchor") ?? "";
  if (!isClass) return anchor;
  const [, name, number = ""] = /^(.*?)(?:\/(\d+))?$/s.exec(anchor) ?? [];
  pupil = edition.pupils.length === 1 ? 0 : pupilNamed(name);
  return pupil < 0 && /^\d+$/.test(name) ? name : number;
}

/** Shows the class list while no pupil is chosen. @param {string} number The puzzle that its links lead to, if any. */
export function showClass(number) {
  byId("class").hidden = !isClass || pupil >= 0;
  if (byId("class").hidden) return;
  const unnamed = edition.pupils.every((key, index) => key === `sheet-${index + 1}`);
  byId("class-title").textContent = say(unnamed ? "pupil.choose-sheet" : "pupil.choose");
  const links = edition.pupils.map((key, group) =>
    make("a", { href: `#${encodeURIComponent(key)}${number && `/${number}`}` }, pupilName(group)),
  );
  // A teacher's list may run from the weakest to the strongest, so its order is not shown.
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  links.sort((a, b) => compare(a.textContent ?? "", b.textContent ?? ""));
  byId("names").replaceChildren(...links.map((link) => make("li", {}, link)));
}
