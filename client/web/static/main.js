// The conversation, the list of earlier ones, and the box to type in.

import { Answer } from "./answer.js";
import { chat, get, openSession, pickUser, randomId, readLink, request, signOut, thisTab } from "./api.js";
import { chips, el, fill, find, icon } from "./dom.js";
import { showTrace, showTraces } from "./traces.js";

const [thread, input, sidebar] = ["thread", "message", "sidebar"].map(find);
const picker = find("picker").querySelector("select");
const hasKeyboard = matchMedia("(hover: hover)").matches;

let session;
let conversation = thisTab.usherConversation ?? randomId();
let earlier = []; // This person's conversations, the latest first.
let running = null; // Stops the answer that is streaming.

async function start() {
  readLink();
  const before = session;
  complain("");
  session = await openSession().catch(function withoutToken(error) {
    if (![401, 403].includes(error.status) || !signOut()) throw error;
    complain(error.message);
    return openSession().catch(withoutToken);
  });
  if (before && before.role === session.role && before.user === session.user) return; // Only a fresher token.
  drawSession();
  list((await get("conversations").catch(() => ({ conversations: [] }))).conversations);
  await open(earlier.some(({ id }) => id === conversation) ? conversation : null);
}

function drawSession() {
  document.title = session.title === "Usher" ? "Usher" : `${session.title} · Usher`;
  find("title").textContent = session.title;
  find("demo").hidden = !session.demo;
  find("no-model").hidden = session.hasModel;
  find("owner").hidden = session.role !== "owner";
  find("picker").hidden = !session.sampleUsers.length;
  fill(find("starters"), chips(session.starters, ask));
  fill(picker, new Option("a visitor", ""), session.sampleUsers.map((name) => new Option(name)));
  picker.value = session.user ?? "";
}

/** Show an earlier conversation or, with no id, begin one. */
async function open(id) {
  running?.abort();
  conversation = thisTab.usherConversation = id ?? randomId();
  const { messages } = id ? await get(`conversations/${encodeURIComponent(id)}`) : { messages: [] };
  if (id && id !== conversation) return; // Another was opened meanwhile.
  fill(thread);
  for (let n = 0; n < messages.length; n += 2) {
    const answer = addTurn({ id: messages[n].id, text: messages[n].parts[0].text });
    messages[n + 1].parts.forEach((part) => answer.add(part));
    answer.end();
  }
  find("welcome").hidden = messages.length > 0;
  thread.lastChild?.scrollIntoView({ behavior: "instant" });
  markCurrent();
  sidebar.hidePopover();
  focusInput();
}

function addTurn(question) {
  const turn = el("article.turn");
  const retry = () => {
    turn.remove();
    send(question, true);
  };
  const answer = new Answer({ ask, retry, showTrace: session.role === "owner" && showTrace });
  thread.append(fill(turn, el("p.question", { dir: "auto" }, question.text), answer.node));
  return answer;
}

function ask(text) {
  if (!running) send({ id: randomId(), text }, false);
}

async function send(question, again) {
  const answer = addTurn(question);
  const turn = new AbortController();
  setRunning(turn);
  complain("");
  find("welcome").hidden = true;
  thread.lastChild.scrollIntoView();
  const current = earlier.find(({ id }) => id === conversation) ?? { id: conversation, title: question.text };
  list([current, ...earlier.filter((other) => other !== current)]);
  try {
    for await (const chunk of chat(conversation, question, again, turn.signal)) answer.add(chunk);
  } catch (error) {
    answer.fail(turn.signal.aborted ? "Stopped before the answer was finished." : error.message);
  }
  answer.end();
  if (running === turn) setRunning(null);
}

function setRunning(turn) {
  running = turn;
  find("send").hidden = Boolean(turn);
  find("stop").hidden = !turn;
  if (turn || [document.body, find("stop")].includes(document.activeElement)) focusInput(); // Its button has gone.
}

/** Not on a phone, where the keyboard would cover the answer, and not by taking the focus from a host page. */
function focusInput() {
  if (hasKeyboard && (window === top || document.hasFocus())) input.focus();
}

function list(conversations) {
  earlier = conversations;
  find("earlier").hidden = !conversations.length;
  fill(find("conversations"), conversations.map(listed));
  markCurrent();
}

function listed({ id, title }) {
  async function remove() {
    if (!confirm(`Delete the conversation “${title.slice(0, 80)}”?`)) return;
    if (id === conversation) await open(null);
    await request("DELETE", `conversations/${encodeURIComponent(id)}`);
    list(earlier.filter((other) => other.id !== id));
  }
  return el(
    "li",
    {},
    el("button.row", { value: id, title, onclick: () => open(id) }, el("span", {}, title)),
    el("button.round", { ariaLabel: `Delete “${title}”`, onclick: remove }, icon("close")),
  );
}

function markCurrent() {
  for (const row of sidebar.querySelectorAll("li .row")) row.ariaCurrent = row.value === conversation ? "true" : null;
}

function complain(message) {
  find("problem").textContent = message;
  find("problem").hidden = !message;
}

function fitInput() {
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight}px`;
}

find("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = input.value.trim();
  if (!text || running || !session) return;
  if (text.length > session.maxMessageChars) {
    return complain(`That is ${text.length.toLocaleString()} characters. The limit is ${session.maxMessageChars.toLocaleString()}.`);
  }
  input.value = "";
  fitInput();
  ask(text);
};
input.oninput = fitInput;
input.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  find("composer").requestSubmit();
};
find("stop").onclick = () => running.abort();
find("open-traces").onclick = showTraces;
picker.onchange = () => {
  pickUser(picker.value);
  return start();
};
for (const button of document.querySelectorAll("[data-new]")) button.onclick = () => open(null);
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !document.querySelector("dialog[open], :popover-open")) running?.abort();
});
addEventListener("hashchange", start);
addEventListener("unhandledrejection", (event) => complain(event.reason.message));

start();
