// The game client: the connection and the command line.

import { plain } from "./ansi.js";
import { byId, setText } from "./dom.js";
import { Login, withoutPassword } from "./login.js";
import { Panels } from "./panels.js";
import { Screen } from "./screen.js";

const MOST_HISTORY = 200;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30000;
const PUBLIC_REFRESH_MS = 15000;
// A shutdown or a reboot ends with Core.Goodbye as `quit` does, but it is worth waiting for the game's return.
const SHUTTING_DOWN =
  /^The game is (shutting down|rebooting\. Please reconnect in a moment)\. Everything is saved\.$/;

const input = /** @type {HTMLInputElement} */ (byId("line"));
const screen = new Screen(byId("screen"), byId("latest"), choose);
const panels = new Panels(choose);
const login = new Login();

/** @type {WebSocket} */
let socket;
let prompt = { text: "", hidden: false };
let lastText = "";
let saidGoodbye = false;
let isReplaying = false;
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;
let columns = 0;

/** @type {string[]} */
const history = [];
let historyPlace = 0;
let draft = "";

/** @param {object} message */
function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {string} line */
function sendLine(line) {
  login.sent(prompt.text, prompt.hidden, line);
  send({ type: "line", text: line });
}

function sendSize() {
  const now = screen.columns();
  if (now !== columns) send({ type: "size", columns: now });
  columns = now;
}

/** @param {"up" | "down"} state @param {string} text */
function showStatus(state, text) {
  byId("status").className = state;
  setText(byId("status"), text);
  byId("reconnect").hidden = state === "up";
}

/** @param {string} text @param {boolean} hidden */
function showPrompt(text, hidden) {
  // Half a password must not be laid bare.
  if (prompt.hidden && !hidden) input.value = "";
  prompt = { text: plain(text), hidden };
  input.type = hidden ? "password" : "text";
  setText(byId("prompt"), prompt.text);
  // The game's usual prompt only repeats the gauges.
  const isQuestion = /[^>\s]\s*$/.test(prompt.text);
  input.setAttribute("aria-label", isQuestion ? prompt.text : "Command");
  byId("prompt").setAttribute("aria-live", isQuestion ? "polite" : "off");
  byId("prompt").className = isQuestion ? "question" : "";
}

/** @param {any} message */
function receive(message) {
  if (message.type === "text") {
    lastText = plain(message.text);
    login.heard(lastText);
    screen.write(message.text);
  } else if (message.type === "prompt") {
    const answer = login.prompted(plain(message.text), message.hidden);
    // A login that is being repeated leaves alone whatever the player has half typed.
    isReplaying = answer !== undefined;
    if (answer === undefined) {
      showPrompt(message.text, message.hidden);
      retryMs = FIRST_RETRY_MS;
    } else {
      login.sent(plain(message.text), message.hidden, answer);
      send({ type: "line", text: answer });
    }
    document.body.classList.toggle("playing", login.playing);
  } else if (message.package === "Core.Goodbye") {
    saidGoodbye = !SHUTTING_DOWN.test(lastText.trim().replace(/\s+/g, " "));
  } else if (message.type === "data") {
    panels.receive(message.package, message.data);
  }
}

function closed() {
  showPrompt("", false);
  document.body.classList.remove("playing");
  panels.isFed = false;
  if (saidGoodbye) {
    login.forget();
    showStatus("down", "Disconnected");
    screen.note("notice", "Disconnected. Press Enter to connect again.");
    return;
  }
  if (byId("status").className === "up") screen.note("notice", "The connection was lost.");
  showStatus("down", "Reconnecting");
  // Spread out, so that a restarted server is not met by everybody at once.
  retryTimer = setTimeout(connect, retryMs * (1 + Math.random() / 2));
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

function connect() {
  if (socket && socket.readyState !== WebSocket.CLOSED) return;
  clearTimeout(retryTimer);
  saidGoodbye = false;
  socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
  socket.addEventListener("open", () => {
    showStatus("up", "Connected");
    login.restart();
    columns = 0;
    sendSize();
    panels.loadPublic();
  });
  socket.addEventListener("message", (event) => receive(JSON.parse(event.data)));
  socket.addEventListener("close", closed);
}

/** @param {string} line */
function enter(line) {
  const shown = prompt.hidden ? "" : withoutPassword(line);
  if (login.playing && shown === line && line.trim() && line !== history.at(-1)) history.push(line);
  if (history.length > MOST_HISTORY) history.shift();
  historyPlace = history.length;
  screen.note("echo", prompt.text + shown);
  screen.follow();
  sendLine(line);
}

/** A clicked command is run, unless it has a blank like NAME to fill in.
 * @param {string} command */
function choose(command) {
  if (prompt.hidden || socket.readyState !== WebSocket.OPEN) return;
  const blank = command.search(/\b[A-Z]{2,}\b/);
  if (blank < 0 && login.playing) {
    enter(command);
  } else {
    input.value = blank < 0 ? command : command.slice(0, blank);
    input.focus();
  }
}

/** @param {number} step */
function recall(step) {
  const place = historyPlace + step;
  if (prompt.hidden || place < 0 || place > history.length) return;
  if (historyPlace === history.length) draft = input.value;
  historyPlace = place;
  input.value = history[place] ?? draft;
}

/** @type {{[key: string]: () => void}} */
const KEYS = {
  ArrowUp: () => recall(-1),
  ArrowDown: () => recall(1),
  PageUp: () => screen.page(-1),
  PageDown: () => screen.page(1),
  Escape: () => { input.value = ""; },
};

input.addEventListener("keydown", (event) => {
  if (event.isComposing || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key]();
});
// Typing anywhere goes to the command line. Space is left to press buttons.
document.addEventListener("keydown", (event) => {
  if (/^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) input.focus();
});
byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  if (socket.readyState !== WebSocket.OPEN) {
    connect();
    return;
  }
  if (isReplaying) return;
  enter(input.value);
  input.value = "";
  input.focus();
});
byId("reconnect").addEventListener("click", connect);
addEventListener("resize", sendSize);
setInterval(() => {
  if (!panels.isFed && !document.hidden) panels.loadPublic();
}, PUBLIC_REFRESH_MS);
connect();
