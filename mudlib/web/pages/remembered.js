// What this browser saw while rounds ran, kept across reloads, so that a record can be held to it.

const STORE = `tombola ${location.pathname}`;
const MOST_ROUNDS = 2000;

/** @typedef {{key: string, rounds: {[round: string]: string[]}}} Notes */

/** @type {Notes} for a browser that stores nothing, this lasts until the page is closed */
let notes = { key: "", rounds: {} };

/** Afresh each time, since another tab may have written. */
function read() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORE) ?? "");
    notes = { key: stored.key, rounds: { ...notes.rounds, ...stored.rounds } };
  } catch {
    // Nothing is stored yet, or nothing may be.
  }
  return notes;
}

function write() {
  notes.rounds = Object.fromEntries(Object.entries(notes.rounds).slice(-MOST_ROUNDS));
  try {
    localStorage.setItem(STORE, JSON.stringify(notes));
  } catch {
    // The notes are still in memory.
  }
}

/** Nothing that was seen is ever overwritten, so a server cannot change its story.
 * @param {import("./api.js").Board} board */
export function remember({ key, raffles }) {
  read().key ||= key;
  for (const { name, round, active, commitment } of raffles) {
    if (!active) continue;
    const seen = (notes.rounds[`${name} ${round}`] ??= []);
    if (!seen.includes(commitment)) seen.push(commitment);
  }
  write();
}

/** For when another game has taken this address.
 * @param {string} key */
export function startAfresh(key) {
  notes = { key, rounds: {} };
  write();
}

export function rememberedKey() {
  return read().key;
}

/** Oldest first. There are several only if the round's seed was changed.
 * @param {string} raffle @param {number} round */
export function rememberedCommitments(raffle, round) {
  return read().rounds[`${raffle} ${round}`] ?? [];
}
