// The public figures, and countdowns by the server's clock.

import { grouped, setText } from "./dom.js";

/**
 * @typedef {object} Raffle
 * @property {string} name
 * @property {number} active
 * @property {number} suspended its round sells no tickets
 * @property {number} repeat
 * @property {number} round
 * @property {string} cost
 * @property {string} currency
 * @property {number} enddate
 * @property {string} sold
 * @property {string} commitment
 * @property {string[]} [replaces] the round's earlier commitments
 * @property {string[]} prizes
 * @property {{player: string, prize: string}[]} winners
 * @property {number} winners_round the round that `winners` and `forced` tell of, or 0
 * @property {number} forced
 * @property {number} drawn the last round that was drawn, or 0
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {{name: string, shown: string, shown_percent: string, real_percent: string}[]} entries
 * @property {number[]} [chances] on roll 1, 2 and so on; this and the rest need bad-luck protection
 * @property {string} [mean_rolls]
 * @property {number} [median]
 * @property {number} [p90]
 * @property {number} [p99]
 * @property {number} [worst]
 */

let serverAhead = 0;
/** @type {{name: string, one: string, many: string}[]} */
let currencies = [];

/**
 * "1 gem". Until the board has been fetched, a currency goes by its name.
 * @param {number | string} amount @param {string} name
 */
export function money(amount, name) {
  const words = currencies.find((each) => each.name === name);
  return `${grouped(amount)} ${(String(amount) === "1" ? words?.one : words?.many) ?? name}`;
}

/** @returns {Promise<{raffles: Raffle[], games: Game[]}>} */
export async function fetchBoard() {
  const response = await fetch("api/raffles", { cache: "no-store" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const board = await response.json();
  serverAhead = board.now - Date.now() / 1000;
  currencies = board.currencies;
  return board;
}

/** @param {string} raffle @param {number} round @returns {Promise<string | null>} */
export async function fetchRecord(raffle, round) {
  const response = await fetch(`api/draws/${encodeURIComponent(raffle)}/${round}`);
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}

/** @param {number} end in Unix seconds, or 0 if no round is running */
function timeLeft(end) {
  if (!end) return "closed";
  const left = Math.ceil(end - serverAhead - Date.now() / 1000);
  if (left <= 0) return "drawing";
  const hours = Math.floor(left / 3600);
  const minutes = Math.floor(left / 60) % 60;
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours) return `${hours}h ${minutes}m`;
  return `${minutes}:${String(left % 60).padStart(2, "0")}`;
}

/** @param {HTMLElement} element @param {number} end */
export function countDown(element, end) {
  element.dataset.end = String(end);
  element.setAttribute("role", "timer");
  setText(element, timeLeft(end));
}

setInterval(() => {
  for (const element of document.querySelectorAll("[data-end]")) {
    setText(element, timeLeft(Number(element.getAttribute("data-end"))));
  }
}, 1000);
