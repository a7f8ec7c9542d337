// One answer, drawn from its chunks as they stream, or from its stored parts.

import { request } from "./api.js";
import { Cards } from "./cards.js";
import { chips, downloadButton, el, fill, icon, save } from "./dom.js";
import { markdown } from "./markdown.js";
import { howMade, wait } from "./words.js";

const LIMITS = {
  rate: "You have reached the hourly limit on answers from the language model.",
  budget: "The language model has used up today's budget.",
};

export class Answer {
  #text = "";
  #report = "";
  #frame = 0;
  #actions;
  #confirmations = new Map();
  #cards = new Cards();
  #prose = el("div.prose");
  #status = el("span", {}, "Reading your question");
  #bar = el("progress", { max: 100, value: 0, ariaLabel: "Progress" });
  #progress = el("p.progress", {}, this.#bar, this.#status);
  #notices = el("div.notices");
  #made = el("p.made");
  #followUps = el("div.chips.follow-ups");
  node = el("div.answer", { ariaBusy: "true" });

  /** `actions` has `ask(text)`, `retry()` and, for the owner, `showTrace(id)`. */
  constructor(actions) {
    this.#actions = actions;
    fill(this.node, this.#cards.node, this.#prose, this.#notices, this.#progress, this.#made, this.#followUps);
  }

  add({ type, text, delta, data }) {
    switch (type) {
      case "text":
      case "text-delta":
        this.#text += text ?? delta;
        this.#frame ||= requestAnimationFrame(() => this.#draw());
        break;
      case "data-progress":
        this.#status.textContent = data.status;
        this.#bar.value = data.percent;
        break;
      case "data-source":
        return this.#cards.add(data);
      case "data-report":
        return this.#showReport(data);
      case "data-confirm":
        return this.#showConfirmation(data);
      case "data-limit":
        return this.#notices.append(el("p.notice", {}, `${LIMITS[data.reason]} It is back in ${wait(data.retryAfter)}.`));
      case "data-error":
        return this.fail(data.message);
      case "data-follow-ups":
        return fill(this.#followUps, chips(data.questions, this.#actions.ask));
      case "data-summary":
        return this.#showSummary(data);
    }
  }

  fail(message) {
    const retry = el("button.action.retry", { onclick: this.#actions.retry }, "Try again");
    this.#notices.append(el("p.notice.failure", {}, el("span", {}, message), retry));
  }

  end() {
    this.node.ariaBusy = "false";
    this.#progress.remove();
    for (const button of this.node.querySelectorAll(".confirm button")) button.disabled = true;
    this.#draw();
    // A failed turn's text ends with the reason, which the notice already gives.
    const last = this.#prose.lastElementChild;
    if (last && last.textContent === this.node.querySelector(".failure span")?.textContent) last.remove();
  }

  /** A report replaces what the model said before it. The notes that follow it are part of it. */
  get #shown() {
    return this.#text.slice(Math.max(0, this.#text.indexOf(this.#report)));
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const pending = this.node.ariaBusy === "true" ? "" : null; // A source of an earlier turn arrives last.
    const blocks = markdown(this.#shown, (id) => this.#cards.citation(id) ?? pending);
    // Blocks that have not changed stay, and with them the reader's selection and focus.
    const drawn = [...this.#prose.children];
    const same = drawn.findIndex((block, n) => !block.isEqualNode(blocks[n] ?? null));
    const kept = same < 0 ? drawn.length : same;
    for (const block of drawn.slice(kept)) block.remove();
    for (const block of blocks.slice(kept)) this.#prose.append(block);
  }

  #showReport({ markdown: content, downloads }) {
    this.#report = content;
    const report = el("section.report");
    const withoutCitations = () => this.#shown.replace(/ ?(?<!\\)\[#[^\]\n]+\]/g, "");
    const saveReport = () => save({ filename: "report.md", mediaType: "text/markdown", content: withoutCitations() });
    const saveButton = el("button.action", { onclick: saveReport }, icon("download"), "Markdown");
    const printButton = el("button.action", { onclick: () => printOnly(report) }, icon("print"), "Print");
    this.#prose.replaceWith(report);
    fill(report, el("div.actions", {}, printButton, saveButton, downloads.map(downloadButton)), this.#prose);
  }

  #showConfirmation({ id, tool, arguments: values, state }) {
    const decide = (approved) =>
      request("POST", `confirmations/${id}`, { approved }).catch((error) => buttons.replaceChildren(error.message));
    const buttons = el(
      "div.actions",
      {},
      el("button.chip", { onclick: () => decide(false) }, "Don't run"),
      el("button.chip.filled", { onclick: () => decide(true) }, "Run it"),
    );
    const heading = { pending: "This may change your data. Run ", approved: "You allowed ", declined: "Did not run " }[state];
    const box = el(
      "section.confirm",
      {},
      el("p", {}, heading, el("code", {}, tool), state === "pending" ? "?" : "."),
      el("pre", {}, JSON.stringify(values, null, 2)),
      state === "pending" && buttons,
    );
    if (this.#confirmations.has(id)) this.#confirmations.get(id).replaceWith(box);
    else this.#notices.append(box);
    this.#confirmations.set(id, box);
    if (state === "pending") box.scrollIntoView({ block: "nearest" });
  }

  #showSummary(summary) {
    const { showTrace } = this.#actions;
    this.#cards.keep(summary.shown);
    const timeline = showTrace && el("button.action", { onclick: () => showTrace(summary.traceId) }, icon("steps"), "Timeline");
    fill(this.#made, el("span", {}, howMade(summary)), timeline);
  }
}

function printOnly(report) {
  report.classList.add("printing");
  addEventListener("afterprint", () => report.classList.remove("printing"), { once: true });
  print();
}
