// Drives the real `ai` package: AbstractChat is the class behind `useChat`, here with a plain object for React's state.
import { createRequire } from "node:module";

const [nodeFolder, api, ...steps] = process.argv.slice(2);
const { AbstractChat, DefaultChatTransport, validateUIMessages } = createRequire(`${nodeFolder}/`)("ai");

const state = {
  status: "ready",
  messages: [],
  pushMessage: (message) => state.messages.push(message),
  popMessage: () => state.messages.pop(),
  replaceMessage: (index, message) => (state.messages[index] = message),
  snapshot: structuredClone,
};
const chat = new (class extends AbstractChat {})({ id: "chat", transport: new DefaultChatTransport({ api }), state });

for (const text of steps) await (text === "(regenerate)" ? chat.regenerate() : chat.sendMessage({ text }));
const messages = await validateUIMessages({ messages: chat.messages });
console.log(JSON.stringify({ status: chat.status, error: chat.error?.message, messages }));
