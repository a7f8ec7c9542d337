// Figures, as people read them.

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const duration = (ms) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

export function wait(seconds) {
  if (seconds < 60) return count(seconds, "second");
  return seconds < 5400 ? count(Math.ceil(seconds / 60), "minute") : count(Math.round(seconds / 3600), "hour");
}

export const moment = (seconds) => new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** How an answer was made, in one line. */
export function howMade({ gate, skill, tools, modelCalls, ms, cost }) {
  return [
    skill ? `${gate} gate → ${skill}` : `${gate} gate`,
    [...new Set(tools)].join(", ") || "no tools",
    modelCalls ? count(modelCalls, "model call") : "no model",
    duration(ms),
    cost ? `$${cost.toFixed(4)}` : "$0",
  ].join(" · ");
}
