// An answer's sources: a row of cards, and the numbered citations that lead to them.

import { downloadButton, el, fill, icon, link } from "./dom.js";
import { count } from "./words.js";

export class Cards {
  #cards = new Map();
  #numbers = new Map();
  #label = el("span");
  #row = el("ul.cards", { onscroll: () => this.#showArrows() });
  #back = this.#arrow("back", "Earlier sources", -1);
  #forward = this.#arrow("forward", "More sources", 1);
  node = el("section.sources", { hidden: true }, el("header", {}, this.#label, this.#back, this.#forward), this.#row);

  constructor() {
    new ResizeObserver(() => this.#showArrows()).observe(this.#row);
  }

  add({ id, title, lines, link: address, downloads }) {
    const node = el(
      "li.card",
      { tabIndex: -1 },
      el("h3", {}, el("span.number", {}, this.#numbers.get(id)), link(address, title)),
      lines.map((line) => el("p", {}, line)),
      downloads.length > 0 && el("div.actions", {}, downloads.map(downloadButton)),
    );
    if (this.#cards.has(id)) this.#cards.get(id).node.replaceWith(node);
    else this.#row.append(node);
    this.#cards.set(id, { node, title });
    this.#recount();
  }

  /** Once the answer is whole, only its own sources stay, in its order. */
  keep(ids) {
    fill(this.#row, ids.map((id) => this.#cards.get(id)?.node));
    this.#recount();
  }

  citation(id) {
    const card = this.#cards.get(id);
    if (!card) return null;
    if (!this.#numbers.has(id)) this.#numbers.set(id, String(this.#numbers.size + 1));
    const number = (card.node.querySelector(".number").textContent = this.#numbers.get(id));
    const described = { title: card.title, ariaLabel: `Source ${number}: ${card.title}` };
    return el("button.citation", { ...described, onclick: () => this.#reveal(id) }, number);
  }

  #reveal(id) {
    const { node } = this.#cards.get(id);
    node.focus({ preventScroll: true });
    node.scrollIntoView({ block: "nearest", inline: "center" });
  }

  #recount() {
    this.node.hidden = !this.#row.children.length;
    this.#label.textContent = count(this.#row.children.length, "source");
    requestAnimationFrame(() => this.#showArrows());
  }

  #arrow(picture, ariaLabel, direction) {
    const onclick = () => this.#row.scrollBy({ left: direction * this.#row.clientWidth * 0.9 });
    return el("button.round", { ariaLabel, onclick, tabIndex: -1 }, icon(picture));
  }

  #showArrows() {
    const { scrollLeft, scrollWidth, clientWidth } = this.#row;
    this.#back.disabled = scrollLeft < 8;
    this.#forward.disabled = scrollLeft + clientWidth > scrollWidth - 8;
    this.#back.hidden = this.#forward.hidden = this.#back.disabled && this.#forward.disabled;
  }
}
