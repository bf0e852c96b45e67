// The dictation with its evidence marked.

import { h } from "./dom.js";

/**
 * `marks` are {start, end, style, item}, the most important first; they may overlap.
 * Offsets count code points, as Python does, and not UTF-16 units.
 */
export function markedText(transcript, marks, onSelect) {
  const characters = Array.from(transcript);
  const owners = new Array(characters.length).fill(null);
  for (const mark of marks.toReversed()) owners.fill(mark, mark.start, mark.end);
  const pieces = [];
  for (let start = 0, end = 1; end <= characters.length; end++) {
    if (owners[end] === owners[start]) continue;
    const text = characters.slice(start, end).join("");
    const mark = owners[start];
    const onclick = () => mark.item != null && onSelect(mark.item);
    pieces.push(mark ? h(`mark.${mark.style}`, { "data-item": mark.item, onclick }, text) : text);
    start = end;
  }
  return pieces;
}
