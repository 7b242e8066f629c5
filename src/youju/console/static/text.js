// A reply's text, with its lists.

import { element } from "./dom.js";

/** A `chart` follows the opening line, ahead of the list that it draws; but it comes last in a text of several parts. */
export function drawText(text, chart) {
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
  if (chart) (block.querySelector(".gap") ? block.lastChild : block.firstChild).after(chart);
  return block;
}
