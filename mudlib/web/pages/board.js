// The public board: keeps the page up to date, or says why it is not.

import { fetchBoard, fetchPastRaffles, secondsUntil } from "./api.js";
import { button, byId, make, reason, setText } from "./dom.js";
import { oddsSections } from "./odds.js";
import { RaffleCard, nextChange } from "./raffle_card.js";
import { remember, rememberedKey, startAfresh } from "./remembered.js";
import { Verdict } from "./verdict.js";

const REFRESH_SECONDS = 15;
const RETRY_SECONDS = 3;
/** The server's time comes in whole seconds, and a draw takes a moment to reach the disk. */
const SOONEST_SECONDS = 1;

/** @type {Map<string, RaffleCard>} */
const cards = new Map();
let shownOdds = "";
let timer = 0;
let isRefreshing = false;

/** @param {string} key */
function showKey(key) {
  byId("key-part").hidden = !key;
  setText(byId("key"), key);
  const known = rememberedKey();
  if (known === key) {
    byId("key-change").replaceChildren();
  } else if (!byId("key-change").hasChildNodes()) {
    byId("key-change").append(make("div", "verdict bad",
      make("p", "", make("strong", "", "The key has changed. "),
        "Either another game now has this address, or somebody is posing as the game. " +
        "Records are still checked against the key that this browser saw first:"),
      make("code", "hash", known),
      button("Forget the old game, and trust this key", () => {
        startAfresh(key);
        showKey(key);
      })));
  }
}

/** @param {import("./api.js").Board} board */
function showOdds(board) {
  const odds = JSON.stringify([board.odds, board.games]);
  if (odds !== shownOdds) byId("games").replaceChildren(...oddsSections(board));
  shownOdds = odds;
  for (const id of ["games-title", "games-note", "games-link"]) byId(id).hidden = !board.odds.length;
}

/** Running raffles come first, then closed ones, then deleted ones.
 * @param {import("./api.js").Raffle[]} raffles @param {{name: string, rounds: number}[]} past */
function showRaffles(raffles, past) {
  const running = raffles.filter((raffle) => raffle.active);
  const names = new Set([...running, ...raffles, ...past.filter((each) => each.rounds)].map((each) => each.name));
  for (const [name, card] of cards) {
    if (names.has(name)) continue;
    card.element.remove();
    cards.delete(name);
  }
  [...names].forEach((name, place) => {
    const card = cards.get(name) ?? new RaffleCard(name);
    cards.set(name, card);
    const ended = past.find((each) => each.name === name)?.rounds ?? 0;
    card.update(raffles.find((raffle) => raffle.name === name), ended);
    const there = byId("raffles").children[place] ?? null;
    if (there !== card.element) byId("raffles").insertBefore(card.element, there);
  });
  setText(byId("raffles-note"), running.length
    ? "Verify repeats a draw from its signed record, here in your browser, " +
      "which remembers the commitments that it sees."
    : "No raffle is running.");
}

/** @param {string} fault or "" */
function showNotice(fault) {
  const age = cards.size || shownOdds ? " What is shown may be out of date." : "";
  setText(byId("notice"), fault && `${fault}${age} This page keeps trying.`);
  document.body.classList.toggle("stale", Boolean(fault));
  if (fault) setText(byId("raffles-note"), "Which raffles are running is not known just now.");
}

async function refresh() {
  if (isRefreshing || document.hidden) return;
  isRefreshing = true;
  clearTimeout(timer);
  let wait = RETRY_SECONDS;
  try {
    const board = await fetchBoard();
    remember(board);
    showKey(board.key);
    showOdds(board);
    const past = await fetchPastRaffles();
    showRaffles(board.raffles, past);
    const due = Math.min(...board.raffles.map(nextChange));
    // One at a time, since each request counts against the visitor's connections.
    for (const { name, rounds, revoked } of past) {
      await cards.get(name)?.rounds.update(rounds, revoked, board.timezone);
    }
    showNotice("");
    const left = secondsUntil(due);
    // A draw that is long overdue is being held up, and asking each second would not hurry it.
    wait = left < -REFRESH_SECONDS ? REFRESH_SECONDS : Math.min(REFRESH_SECONDS, Math.max(SOONEST_SECONDS, left));
  } catch (error) {
    showNotice(reason(error));
  }
  isRefreshing = false;
  timer = setTimeout(refresh, wait * 1000);
}

const pasted = new Verdict();
const [record, receipt] = ["record", "receipt"].map((id) => /** @type {HTMLTextAreaElement} */ (byId(id)));
byId("verdict").append(pasted.element);
for (const field of [record, receipt]) field.addEventListener("input", () => pasted.clear());
byId("check").addEventListener("submit", (event) => {
  event.preventDefault();
  pasted.show(record.value, { receipt: receipt.value.trim() || undefined });
});
document.addEventListener("visibilitychange", refresh);
refresh();
