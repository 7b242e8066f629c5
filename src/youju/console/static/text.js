// A reply's text, with its lists.

import { element } from "./dom.js";

export function drawText(text) {
  const block = element("div.text");
  for (const line of text.split("\n")) {
    const [, number, item] = line.match(/^(?:·|(\d+)\.) (.*)/) ?? [];
    if (item === undefined) {
      block.append(element(line ? "p" : "p.gap", line));
      continue;
    }
    const list = number ? "ol" : "ul";
    if (block.lastChild?.localName !== list) block.append(element(list));
    block.lastChild.append(Object.assign(element("li", item), number && { value: number }));
  }
  return block;
}
