// Repeats a draw from its record. It follows docs/draws.md, and shares no code with the server.

import { hmac, sha256 } from "./sha256.js";

const SHARES = [16n, 24n, 28n, 30n, 31n, 32n];

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);
/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {string} digits */
const unhex = (digits) => Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));

export class Stream {
  /** @param {Uint8Array} seed @param {string} label */
  constructor(seed, label) {
    this.seed = seed;
    this.label = label;
    this.block = 0;
  }

  /** @param {bigint} n */
  below(n) {
    const range = 1n << 128n;
    for (;;) {
      const block = hmac(this.seed, utf8(`${this.label}:${this.block++}`));
      const x = BigInt(`0x${hex(block.subarray(0, 16))}`);
      if (x < range - (range % n)) return x % n;
    }
  }

  /** @param {bigint[]} weights @returns {number} an index */
  pick(weights) {
    let left = this.below(weights.reduce((sum, weight) => sum + weight, 0n));
    return weights.findIndex((weight) => (left -= weight) < 0n);
  }
}

/** Finds the record among whatever else was on the screen.
 * @param {string} text */
function parse(text) {
  const lines = text.replace(/\x1b\[[0-9;]*m/g, "").split("\n").map((line) => line.trim());
  /** @param {RegExp} pattern */
  const all = (pattern) => lines.flatMap((line) => {
    const match = pattern.exec(line);
    return match ? [match] : [];
  });
  /** @param {string} what @param {RegExp} pattern */
  const one = (what, pattern) => {
    const matches = all(pattern);
    if (matches.length !== 1) throw new Error(`A record needs exactly one ${what} line.`);
    return matches[0];
  };
  const [heading, raffle, round, prizes] =
    one("raffle", /\braffle (\S+) round (\d+) prizes (\d+)$/);
  return {
    heading,
    raffle,
    round: Number(round),
    prizes: Number(prizes),
    commitment: one("commitment", /^commitment ([0-9a-f]{64})$/)[1],
    seed: unhex(one("seed", /^seed ([0-9a-f]{64})$/)[1]),
    entries: all(/^entry (\S+) (\d{1,20}) (\d{1,20})$/).map(([line, name, tickets, share]) =>
      ({ line, name, tickets: BigInt(tickets), share: BigInt(share) })),
    winners: all(/^winner (\d+) (\S+)$/).map(([, place, name]) => `${place} ${name}`),
  };
}

/** Returns what the record proves, or throws an Error that says what is wrong with it.
 * @param {string} text */
export function verify(text) {
  const { heading, raffle, round, prizes, commitment, seed, entries, winners } = parse(text);
  if (hex(sha256(seed)) !== commitment) throw new Error("The seed does not match the commitment.");
  entries.forEach(({ name, tickets, share }, i) => {
    if (i && entries[i - 1].name >= name) throw new Error("The entries are not in order of name.");
    if (!tickets || !SHARES.includes(share)) throw new Error(`The entry of ${name} is impossible.`);
  });

  const labelled = [heading, ...entries.map((entry) => entry.line)];
  const stream = new Stream(seed, hex(sha256(utf8(`${labelled.join("\n")}\n`))));
  const left = [...entries];
  const drawn = [];
  while (drawn.length < prizes && left.length) {
    const index = stream.pick(left.map((entry) => entry.tickets * entry.share));
    drawn.push(left.splice(index, 1)[0].name);
  }
  if (drawn.map((name, i) => `${i + 1} ${name}`).join("\n") !== winners.join("\n")) {
    throw new Error(`The winners do not follow from the seed, which gives ${drawn.join(", ") || "none"}.`);
  }
  return { raffle, round, commitment, winners: drawn };
}
