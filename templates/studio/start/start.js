import { h } from "../shell/dom.js";

export async function startScreen() {
  return h("main", {}, h("h1", {}, "cagepress"));
}
