// Ready-made sizes for a picture.
import { h, newId } from "../../shell/dom.js";

/** @import { Form } from "../../form/field.js" */

const sizes = [
  { name: "Blog", line: "800 pixels wide", width: "800px" },
  { name: "Email", line: "560 pixels wide", width: "560px" },
  { name: "Link card", line: "1200 × 630", width: "1200px", height: "630px" },
  { name: "Square post", line: "1080 × 1080", width: "1080px", height: "1080px" },
  { name: "Story", line: "1080 × 1920", width: "1080px", height: "1920px" },
  { name: "Slide", line: "1920 × 1080", width: "1920px", height: "1080px" },
  { name: "Print column", line: "83 mm wide", width: "83mm" },
  { name: "Print page", line: "160 mm wide", width: "160mm" },
  { name: "To suit a pencil", line: "For print", width: "" },
];

/** @param {Form} form */
export function readyMadeSizes(form) {
  const id = newId();
  const cards = sizes.map(({ name, line, width, height = "" }) => {
    const choose = () => {
      form.set(["width"], width);
      form.set(["height"], height);
    };
    const input = h("input", { type: "radio", name: id, onchange: choose });
    const shape = h("span", { class: height ? "shape card" : "shape" }, h("i"));
    if (height) shape.style.setProperty("--ratio", `${parseInt(width) / parseInt(height)}`);
    form.watch(() => {
      input.checked = (form.value(["width"]) ?? "") === width && (form.value(["height"]) ?? "") === height;
    }, form.signal);
    return h("label", {}, input, shape, h("b", {}, name), h("small", {}, line));
  });
  return h(
    "div",
    { class: "picture-sizes" },
    h("p", { id }, "Ready-made sizes"),
    h("div", { role: "radiogroup", "aria-labelledby": id }, ...cards),
  );
}
