import { h } from "../shell/dom.js";
import { topBar } from "../shell/frame.js";

export async function checkScreen() {
  return h("div", {}, topBar("check"));
}
