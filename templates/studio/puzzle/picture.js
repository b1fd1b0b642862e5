import { h } from "../shell/dom.js";
import { topBar } from "../shell/frame.js";

export async function pictureScreen() {
  return h("div", {}, topBar("picture"));
}
