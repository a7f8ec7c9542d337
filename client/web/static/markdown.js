// Markdown's blocks, as DOM nodes. Drawn in the browser, so that streaming costs the server nothing.

import { el } from "./dom.js";
import { inline } from "./inline.js";

const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^ {0,3}(#{1,6}) (.*)/;
const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;
const QUOTE = /^ {0,3}> ?/;
const ITEM = /^( {0,3})(?:[-*+]|(\d{1,9})[.)])(?: {1,4}|$)/;
const DIVIDER = /^(?=.*\|)(?=.*-)[-|: ]+$/;
const MAX_DEPTH = 10;

const indent = (line) => line.search(/[^ ]|$/);
const startsBlock = (line) => [FENCE, HEADING, RULE, QUOTE, ITEM].some((pattern) => pattern.test(line));

/** `cite` turns the id in `[#id]` into a node. */
export function markdown(text, cite) {
  return new Blocks(text.replaceAll("\t", "    ").split(/\r?\n/), cite, 0).read();
}

class Blocks {
  at = 0;

  constructor(lines, cite, depth) {
    Object.assign(this, { lines, cite, depth });
  }

  get line() {
    return this.lines[this.at];
  }

  read() {
    const nodes = [];
    while (this.skipBlanks()) nodes.push(this.block());
    return nodes;
  }

  block() {
    if (FENCE.test(this.line)) return this.code();
    if (HEADING.test(this.line)) return this.heading();
    if (RULE.test(this.line)) return this.rule();
    if (this.depth < MAX_DEPTH && QUOTE.test(this.line)) return this.quote();
    if (this.depth < MAX_DEPTH && ITEM.test(this.line)) return this.list();
    return this.atTable() ? this.table() : this.paragraph();
  }

  code() {
    const [, fence] = this.next().match(FENCE);
    const lines = this.take((line) => !line.trimStart().startsWith(fence));
    this.next();
    return el("pre", {}, el("code", {}, lines.join("\n")));
  }

  heading() {
    const [, hashes, text] = this.next().match(HEADING);
    return el(`h${Math.min(6, hashes.length + 1)}`, {}, inline(text.trim(), this.cite)); // The page has the h1.
  }

  rule() {
    this.next();
    return el("hr");
  }

  quote() {
    return el("blockquote", {}, this.nested(this.take((line) => QUOTE.test(line)).map((line) => line.replace(QUOTE, ""))));
  }

  list() {
    const number = this.line.match(ITEM)[2];
    const sameKind = (item) => item && Boolean(item[2]) === Boolean(number) && !RULE.test(this.line);
    const list = number ? el("ol", { start: Number(number) }) : el("ul");
    while (this.skipBlanks() && sameKind(this.line.match(ITEM))) list.append(this.item());
    return list;
  }

  item() {
    const [marker, margin] = this.line.match(ITEM);
    const first = this.next().slice(marker.length);
    // Models indent a sub-list by two spaces, however wide its parent's number.
    const inside = (line) => !line.trim() || indent(line) >= margin.length + 2;
    const runsOn = (line) => this.lines[this.at - 1].trim() && !startsBlock(line);
    const rest = this.take((line) => inside(line) || runsOn(line));
    return el("li", {}, this.nested([first, ...rest.map((line) => line.slice(Math.min(indent(line), marker.length)))]));
  }

  atTable() {
    return this.line.includes("|") && DIVIDER.test(this.lines[this.at + 1] ?? "");
  }

  table() {
    const cells = (line) => line.trim().replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/).map((cell) => cell.trim());
    const headings = cells(this.next());
    const kinds = cells(this.next()).map((cell) => (/^:.*:$/.test(cell) ? ".centre" : cell.endsWith(":") ? ".right" : ""));
    const row = (tag, texts) =>
      el("tr", {}, headings.map((_, n) => el(tag + (kinds[n] ?? ""), {}, inline(texts[n] ?? "", this.cite))));
    const rows = this.take((line) => line.includes("|")).map((line) => row("td", cells(line)));
    return el("div.table", {}, el("table", {}, el("thead", {}, row("th", headings)), el("tbody", {}, rows)));
  }

  paragraph() {
    // A number other than 1 at the start of a line, such as a year, does not begin a list here.
    const goesOn = (line) => !startsBlock(line) || line.match(ITEM)?.[2] > 1;
    const lines = [this.next(), ...this.take((line) => line.trim() && goesOn(line) && !this.atTable())];
    const content = inline(lines.map((line) => line.trim()).join("\n"), this.cite);
    const aside = content.childNodes.length === 1 && content.firstChild.nodeName === "EM";
    return el(aside ? "p.aside" : "p", {}, content);
  }

  nested(lines) {
    return new Blocks(lines, this.cite, this.depth + 1).read();
  }

  next() {
    return this.lines[this.at++];
  }

  take(belongs) {
    const taken = [];
    while (this.at < this.lines.length && belongs(this.line)) taken.push(this.next());
    return taken;
  }

  /** Whether any line is left. */
  skipBlanks() {
    this.take((line) => !line.trim());
    return this.at < this.lines.length;
  }
}
