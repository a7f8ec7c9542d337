// The owner's view of recent turns, and of one turn as a timeline.

import { get } from "./api.js";
import { el, fill, find } from "./dom.js";
import { duration, howMade, moment } from "./words.js";

const dialog = find("traces");
find("close-traces").onclick = () => dialog.close();
find("all-traces").onclick = () => showTraces();

export function showTraces() {
  return show("traces", ({ traces }) => ({
    title: "Recent turns",
    nodes: traces.length ? el("ul.turns", {}, traces.map(listed)) : el("p.made", {}, "Nothing has been asked yet."),
  }));
}

export function showTrace(id) {
  return show(`traces/${id}`, (trace) => ({
    title: trace.message,
    nodes: [
      el("p.made", {}, `${about(trace)} · ${howMade(trace)}`),
      el("ol.timeline", {}, trace.steps.map((step) => timed(step, Math.max(1, trace.ms)))),
      el("p.made", {}, "In a terminal: ", el("code", {}, `usher traces ${trace.traceId}`)),
    ],
  }));
}

async function show(path, draw) {
  const { title, nodes } = await get(path).then(draw, (error) => ({ title: "Traces", nodes: el("p.notice", {}, error.message) }));
  find("traces-title").textContent = title;
  find("all-traces").hidden = path === "traces";
  fill(find("traces-body"), nodes);
  if (dialog.open) find("close-traces").focus();
  else dialog.showModal();
}

const about = ({ created, user, outcome }) => `${moment(created)} · ${user ?? "anonymous"} · ${outcome}`;

function listed(trace) {
  const lines = [el("span", {}, trace.message), el("span.made", {}, `${about(trace)} · ${howMade(trace)}`)];
  return el("li", {}, el("button.row", { onclick: () => showTrace(trace.traceId) }, lines));
}

function timed({ kind, title, note, start_ms: start, ms, failed, details, contents }, totalMs) {
  const bar = el(`span.bar.${failed ? "failure" : kind}`);
  bar.style.setProperty("--start", Math.min(1, start / totalMs));
  bar.style.setProperty("--length", Math.min(1, ms / totalMs));
  const summary = el(
    "summary",
    {},
    el("span.kind", {}, kind),
    el("span.what", {}, el("strong", {}, title), el("span", {}, note)),
    el("span.track", {}, bar),
    el("span.time", {}, ms ? duration(ms) : `at ${duration(start)}`),
  );
  const facts = Object.entries({ note, ...details, ...contents }).flatMap(([name, value]) => [
    el("dt", {}, name),
    el("dd", {}, el("pre", {}, typeof value === "string" ? value : JSON.stringify(value, null, 2))),
  ]);
  return el("li", {}, el("details", {}, summary, el("dl", {}, facts)));
}
