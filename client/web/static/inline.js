// Markdown within a line, as DOM nodes. HTML stays text, and an image is only its description.

import { el, fill, link } from "./dom.js";

const TOKEN = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /(?<!`)(?<ticks>`+)(?!`)(?<code>[^]{1,2000}?)(?<!`)\k<ticks>(?!`)/,
    /(?<image>!?)\[(?<label>(?:\\[^]|[^[\]\\]|\[[^[\]]{0,200}\]){0,500})\]\(\s?(?<target><[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))*)(?:\s"[^"\n]*")?\s?\)/,
    /\[#(?<source>[^\]\n]{1,200})\]/,
    /<(?<address>(?:https?|mailto):[^\s<>]+)>/,
    /&(?<entity>#\d{1,6}|#x[\da-f]{1,5}|amp|lt|gt|quot|nbsp);/,
    /(?<run>\*+|_+|~~)/,
    /(?<newline>\\?\n)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gi",
);
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0" };
const MAX_OPEN = 20;

/** `cite` turns a source's id into a node. It is left out inside a link's label. */
export function inline(text, cite) {
  const nodes = [];
  const open = [];
  let done = 0;
  for (const match of text.matchAll(TOKEN)) {
    nodes.push(text.slice(done, match.index));
    done = match.index + match[0].length;
    if (match.groups.run) emphasise(match[0], text[match.index - 1] ?? " ", text[done] ?? " ", nodes, open);
    else nodes.push(leaf(match, cite));
  }
  return fill(new DocumentFragment(), nodes, text.slice(done));
}

function leaf({ 0: whole, groups: { escaped, code, image, label, target, source, address, entity, newline } }, cite) {
  if (escaped) return escaped;
  if (code) return el("code", {}, code.replace(/^ (.*) $/s, "$1"));
  if (newline) return el("br");
  if (entity) return entity[0] === "#" ? String.fromCodePoint(`0${entity.slice(1)}`) : ENTITIES[entity.toLowerCase()];
  if (image) return inline(label);
  if (!cite) return whole;
  if (source) return cite(source) ?? whole;
  if (address) return link(address, address);
  return link(target.replace(/^<|>$|\\(?=\W)/g, ""), inline(label));
}

/** Close what a run of `*`, `_` or `~` can close, and leave the rest of it open, by CommonMark's flanking rules. */
function emphasise(run, before, after, nodes, open) {
  const mark = run[0];
  const inWord = (neighbour) => mark === "_" && /[\p{L}\p{N}]/u.test(neighbour);
  const closes = touches(before, after) && !inWord(after);
  let left = run.length;
  while (closes && left) {
    const depth = open.findLastIndex((at) => nodes[at][0] === mark);
    if (depth < 0) break;
    const at = open[depth];
    const used = Math.min(2, left, nodes[at].length);
    nodes.push(el(mark === "~" ? "s" : used === 2 ? "strong" : "em", {}, nodes.splice(at + 1)));
    nodes[at] = nodes[at].slice(used);
    open.length = nodes[at] ? depth + 1 : depth;
    left -= used;
  }
  if (left && touches(after, before) && !inWord(before) && open.length < MAX_OPEN) open.push(nodes.length);
  nodes.push(mark.repeat(left));
}

function touches(inner, outer) {
  return !/\s/.test(inner) && (!/[\p{P}\p{S}]/u.test(inner) || /[\s\p{P}\p{S}]/u.test(outer));
}
