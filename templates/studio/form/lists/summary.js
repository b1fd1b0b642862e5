// The settings of a chapter, a pupil or an issue, on one line.
import { capitalised, counted } from "../../shell/dom.js";
import { kindName } from "../pickers/reach.js";
import { isMap } from "../form.js";
import { asText } from "../typing.js";
import { commaItemsOf } from "./store.js";

/** @import { Value, Values } from "../../types.js" */

/** @param {Value | undefined} value */
export const kindsIn = (value) =>
  isMap(value)
    ? "Kind by weekday"
    : commaItemsOf(value)
        .map((kind) => kindName(asText(kind)))
        .join(", ");

/** @type {Record<string, (text: string, value: Value) => string>} */
const PHRASES = {
  from: (text) => `from ${text}`,
  puzzles: (_, value) => counted(commaItemsOf(value).length, "puzzle"),
  kind: (_, value) => kindsIn(value),
  variant: (text) => (text === "classic" ? "" : text),
  level: (text) => (text === "none" ? "" : text),
  difficulty: (text) => (text === "none" ? "" : `difficulty ${text}`),
  size: (text) =>
    /^\d+$/.test(text) ? `${text}×${text}` : /^\d+x\d+$/.test(text) ? text.replace("x", "×") : `size ${text}`,
  count: (text) => (/^\d+$/.test(text) ? counted(Number(text), "puzzle") : text),
  teach: (text) => (text === "none" ? "" : `lesson on ${text.replaceAll("-", " ")}`),
};

/**
 * @param {Values} settings
 * @param {string[]} told Keys that its title has already given.
 */
export function summaryOf(settings, told = []) {
  const names = Object.keys(settings).filter((name) => settings[name] && !told.includes(name));
  const phrases = Object.entries(PHRASES).flatMap(([name, phrase]) => {
    if (!names.includes(name)) return [];
    return (isMap(settings[name]) ? `${name} by weekday` : phrase(asText(settings[name]), settings[name])) || [];
  });
  const rest = names.filter((name) => !Object.hasOwn(PHRASES, name)).length;
  if (rest) phrases.push(phrases.length ? counted(rest, "other setting") : counted(rest, "setting"));
  return capitalised(phrases.join(" · "));
}
