// Talks to the backend, and holds what tells it who is asking.

export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Browsers may deny storage to a frame. What it holds then lasts as long as the page. */
function storage(name) {
  try {
    window[name].setItem("usher", "");
    return window[name];
  } catch {
    return {};
  }
}

const lasting = storage("localStorage");
export const thisTab = storage("sessionStorage");

// A user's token is held in memory only, so that it is gone when the host app signs them out.
const given = { token: null, page: new URLSearchParams(location.search).get("page") };
lasting.usherVisitor ??= randomId();

/** Take `token` and `page` from the link's fragment, and take the fragment out of the address bar. */
export function readLink() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  given.token = fragment.get("token") ?? given.token;
  given.page = fragment.get("page") ?? given.page;
  history.replaceState(null, "", location.pathname + location.search);
}

export function pickUser(name) {
  thisTab.usherUser = name;
}

export async function openSession() {
  const session = await get("session");
  if (session.role === "owner" && given.token) {
    lasting.usherOwner = given.token;
    given.token = null;
    pickUser("");
  }
  return session;
}

/** Drop the token that was refused. False if there was none. */
export function signOut() {
  const refused = given.token ?? lasting.usherOwner;
  if (given.token === null) delete lasting.usherOwner;
  delete thisTab.usherUser;
  given.token = null;
  return Boolean(refused);
}

export async function request(method, path, body, signal) {
  const headers = { "Content-Type": "application/json", "X-Usher-Visitor": lasting.usherVisitor };
  const token = given.token ?? lasting.usherOwner;
  const asOwner = token && given.token === null;
  if (token) headers.Authorization = `Bearer ${token}`;
  if (asOwner && thisTab.usherUser) headers["X-Usher-User"] = thisTab.usherUser;
  const response = await fetch(`api/${path}`, { method, headers, body: body && JSON.stringify(body), signal }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (response.ok) return response;
  const ours = response.headers.get("Content-Type")?.startsWith("text/plain"); // A proxy's error is a whole page.
  let reason = ours ? await response.text() : `The server answered with error ${response.status}.`;
  if (asOwner && response.status === 401) reason = "The server has restarted. Open its new link to be the owner again.";
  throw Object.assign(new Error(reason), { status: response.status });
}

export const get = async (path) => (await request("GET", path)).json();

/** The chunks of one answer. */
export async function* chat(conversation, question, again, signal) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const body = {
    id: conversation,
    messages: [{ id: question.id, role: "user", parts: [{ type: "text", text: question.text.toWellFormed() }] }],
    trigger: again ? "regenerate-message" : "submit-message",
    page: given.page,
    timezone: zone === "Etc/Unknown" ? null : zone,
  };
  const reader = (await request("POST", "chat", body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (true) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) throw new Error("The connection was lost before the answer was finished.");
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const line of lines) {
      if (line === "data: [DONE]") return;
      if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
    }
  }
}
