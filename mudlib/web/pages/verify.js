// Repeats a draw from its record, and checks its signature. It follows docs/draws.md, and shares no
// code with the server.

import "./nacl.js"; // TweetNaCl.js, which the build takes from the system
import { count, receiptsIn, recordLines } from "./record.js";
import { hmac, sha256 } from "./sha256.js";

const SHARES = [16n, 24n, 28n, 30n, 31n, 32n];
const GROUP_ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;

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

/** @typedef {import("./record.js").Line} Line */
/** @typedef {{name: string, tickets: bigint}} Holding */

/** @param {string} text @param {string} signature @param {string} key both in hexadecimal */
function isSigned(text, signature, key) {
  // TweetNaCl also takes a signature with the group's order added, which RFC 8032 refuses.
  const scalar = BigInt(`0x${hex(unhex(signature.slice(64)).reverse())}`);
  return scalar < GROUP_ORDER &&
    /** @type {any} */ (self).nacl.sign.detached.verify(utf8(text), unhex(signature), unhex(key));
}

/** @param {string} nonce @param {string} key */
const commitmentOf = (nonce, key) => hex(sha256(sha256(unhex(nonce + key))));
/** @param {Line[]} lines @param {string} word */
const all = (lines, word) => lines.filter((line) => line.word === word).map(({ fields }) => fields);
/** @param {Line[]} lines @param {(word: string) => boolean} isWanted */
const textOf = (lines, isWanted) =>
  lines.filter(({ word }) => isWanted(word)).map(({ text }) => text).join("");

/** @param {Line[]} lines @param {string} word */
function one(lines, word) {
  const found = all(lines, word);
  if (found.length !== 1) throw new Error(`A record needs exactly one ${word} line.`);
  return found[0];
}

/** @param {Holding[]} holdings */
function checkOrder(holdings) {
  if (holdings.some(({ name }, i) => i && holdings[i - 1].name >= name)) {
    throw new Error("The entries are not in order of name.");
  }
}

/** @param {Line[]} lines */
function repeatDraw(lines) {
  const [raffle, round, places] = one(lines, "raffle");
  const [commitment] = one(lines, "commitment");
  const [seed] = one(lines, "seed");
  if (hex(sha256(unhex(seed))) !== commitment) throw new Error("The seed does not match the commitment.");
  const entries = all(lines, "entry").map(([name, tickets, share]) => {
    if (!SHARES.includes(BigInt(share))) throw new Error(`The entry of ${name} is impossible.`);
    return { name, tickets: count(tickets), share: Number(share) };
  });
  checkOrder(entries);

  const labelled = textOf(lines, (word) => word === "raffle" || word === "entry");
  const stream = new Stream(unhex(seed), hex(sha256(utf8(labelled))));
  const left = [...entries];
  const winners = [];
  while (winners.length < Number(places) && left.length) {
    const index = stream.pick(left.map((entry) => entry.tickets * BigInt(entry.share)));
    winners.push(left.splice(index, 1)[0].name);
  }
  if (winners.map((name, i) => `${i + 1},${name}`).join() !== all(lines, "winner").join()) {
    throw new Error(`The winners do not follow from the seed, which gives ${winners.join(", ") || "none"}.`);
  }
  return { raffle, round: Number(round), places: Number(places), commitment, seed, entries, winners };
}

/** @param {Line[]} lines @param {string} commitment @param {string} knownKey "" if there is none */
function checkSigner(lines, commitment, knownKey) {
  const halves = all(lines, "signature").flat();
  if (!halves.length) {
    throw new Error("The record has no signature, so anybody could have written it. " +
      "Fetch it again, whole, with 'proof' in the game.");
  }
  if (halves.length !== 2) throw new Error("A record needs exactly two signature lines.");
  const [key] = one(lines, "key");
  const [nonce] = all(lines, "nonce").length ? one(lines, "nonce") : [];
  one(lines, "previous");
  if (nonce && commitmentOf(nonce, key) !== commitment) {
    throw new Error("The seed does not come from the nonce and the key, " +
      "so the key is not that of the game that made the commitment.");
  }
  if (!isSigned(textOf(lines, (word) => word !== "signature"), halves.join(""), key)) {
    throw new Error("The signature does not hold: the record was changed after it was signed.");
  }
  const nonces = all(lines, "replaces").flat();
  const replacesUnknown = nonces.some((each) => !each);
  if (knownKey && knownKey !== key) throw new Error("The record is signed by another key than the game's.");
  if (!knownKey && (!nonce || replacesUnknown)) {
    throw new Error("The round began before the game had a key, so its record can be checked " +
      "only with the game's key given.");
  }
  const replaced = nonces.filter(Boolean).map((each) => commitmentOf(each, key));
  return { key, replaced, replacesUnknown };
}

/** @param {ReturnType<typeof receiptsIn>[0]} receipt
 * @param {ReturnType<typeof repeatDraw> & ReturnType<typeof checkSigner> & {voided: Holding[]}} draw */
function checkReceipt({ name, tickets, commitment, signed, stamp }, draw) {
  if (!isSigned(signed, stamp, draw.key)) {
    throw new Error(`The receipt of ${name} was edited, or is not signed by the record's key.`);
  }
  if (![draw.commitment, ...draw.replaced].includes(commitment) && !draw.replacesUnknown) {
    throw new Error(`The receipt of ${name} is for a commitment that the record neither has nor ` +
      "replaces: the round was drawn with another seed.");
  }
  const listed = [...draw.entries, ...draw.voided].filter((each) => each.name === name)
    .reduce((sum, each) => sum + each.tickets, 0n);
  if (listed < tickets) {
    throw new Error(`The record is short of tickets: ${name} has a receipt for ${tickets}, but it lists ${listed}.`);
  }
  return { name, tickets };
}

/** Returns what the record proves, or throws an Error that says what is wrong with it. Receipts for
 * its round count too where they are pasted beside it.
 * @param {string} text
 * @param {{key?: string, receipt?: string}} [known] the game's key in hexadecimal; a receipt's text */
export function verifyRecord(text, known = {}) {
  const { key, receipt } = known;
  const lines = recordLines(text);
  const result = repeatDraw(lines);
  const signer = checkSigner(lines, result.commitment, key?.trim().toLowerCase() ?? "");
  const [when, ending = "unknown"] = one(lines, "drawn");
  const voided = all(lines, "void").map(([name, tickets]) => ({ name, tickets: count(tickets) }));
  checkOrder(voided);
  const draw = { ...result, ...signer, voided, ending, drawn: Date.parse(when) / 1000 || 0,
    prizes: all(lines, "prize").map(([, word]) => word) };

  /** @param {string} pasted */
  const ofThisRound = (pasted) => receiptsIn(pasted)
    .filter((each) => each.raffle === draw.raffle && each.round === lines[0].fields[1]);
  const given = ofThisRound(receipt ?? "");
  if (receipt?.trim() && !given.length) {
    throw new Error(receiptsIn(receipt).length ? "The receipt is of another draw." : "No receipt was found.");
  }
  return { ...draw, receipts: [...given, ...ofThisRound(text)].map((each) => checkReceipt(each, draw)) };
}
