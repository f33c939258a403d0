// What the board says of a record.

import { recordAddress, stamp } from "./api.js";
import { capital, counted, grouped, make, reason, row } from "./dom.js";
import { rememberedCommitments, rememberedKey } from "./remembered.js";

/** @typedef {import("./verify_worker.js").Summary} Summary */

export const REPLACED = "The game was restored from a backup, so this round was given a new seed.";
export const COMMITMENT = "The commitment is a fingerprint of the round's secret seed, shown from the start, " +
  "so that the seed cannot be swapped later.";
const SEED = "The seed is the random number that picks the winners. It was secret until the draw.";
const SHARES = "A recent winner's share is less than 32, which lessens each ticket's weight.";
const FULL_SHARE = 32;
const LONGEST_SHOWN = 20000;

/** @type {{[ending: string]: string}} */
export const ENDINGS = { forced: "forced by a wizard", "sold-out": "sold out", cancelled: "cancelled" };

function startWorker() {
  const worker = new Worker("verify_worker.js", { type: "module" });
  /** @type {Promise<null>} */
  const failure = new Promise((resolve) => (worker.onerror = () => resolve(null)));
  return { worker, failure };
}

/** It starts with the page, so that a pasted record can be checked while the server is down. */
let checker = startWorker();
let lastId = 0;

/** @param {{id: number, [more: string]: unknown}} request the id stands for a record
 * @returns {Promise<{answer?: any, error?: string}>} */
async function ask(request, mayRetry = true) {
  const { port1, port2 } = new MessageChannel();
  checker.worker.postMessage(request, [port2]);
  const reply = await Promise.race([checker.failure, new Promise((resolve) => (port1.onmessage = resolve))]);
  port1.close();
  if (reply) return reply.data;
  if (!mayRetry) throw new Error("The checker could not be loaded from the game's server.");
  checker = startWorker();
  return ask(request, false);
}

/** @param {bigint} part @param {bigint} whole */
function percent(part, whole) {
  const hundredths = (part * 20000n + whole) / (2n * whole);
  if (!hundredths) return "<0.01%";
  if (hundredths === 10000n && part < whole) return ">99.99%";
  return `${(part * 10000n) % whole ? "≈" : ""}${Number(hundredths) / 100}%`;
}

/** @param {number} id @param {Summary} draw */
async function entriesPart(id, draw) {
  const search = Object.assign(make("input", "find"), { type: "search", autocapitalize: "off", spellcheck: false });
  const body = make("tbody", "");
  const note = make("p", "hint");
  const total = row("td", `Total: ${counted(draw.holders, "holder")}`, grouped(String(draw.tickets)), "");
  total.className = "total";
  async function show() {
    const start = search.value.trim().toLowerCase();
    /** @type {import("./verify_worker.js").Found} */
    const { count, entries, voided } = (await ask({ id, start })).answer;
    body.replaceChildren(
      ...entries.map(({ name, tickets, share }) => {
        const line = row("td", capital(name), grouped(String(tickets)), percent(tickets * BigInt(share), draw.weight));
        if (share < FULL_SHARE) line.children[0].append(" ", make("span", "tag", `share ${share}`));
        return line;
      }),
      ...voided.map(({ name, tickets }) => row("td", capital(name), grouped(String(tickets)), "voided")));
    note.textContent = [
      !count && !voided.length && `No name in this round starts with "${start}".`,
      count > entries.length && `These are the first ${entries.length} of ${grouped(count)}.`,
      entries.some((entry) => entry.share < FULL_SHARE) && SHARES,
      voided.length && "Staff took voided tickets out before the draw, and they are not in the total.",
    ].filter(Boolean).join(" ");
  }
  search.addEventListener("input", show);
  // It may be inside a form, which Enter would send.
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  await show();
  return [
    make("label", "", "Find your name", search),
    make("table", "entries",
      make("thead", "", row("th", "Entry", "Tickets", "Chance of 1st")), body, make("tfoot", "", total)),
    note,
  ];
}

/** Throws if the record contradicts what this browser saw.
 * @param {Summary} draw */
function againstMemory({ raffle, round, commitment, replaced, replacesUnknown }) {
  const seen = rememberedCommitments(raffle, round);
  const stray = seen.find((each) => each !== commitment && !replaced.includes(each));
  if (stray && replacesUnknown) {
    return `This browser saw another commitment, ${stray}. The record does not name the one that it replaces.`;
  }
  if (stray) throw new Error(`The commitment is not the one that this browser saw while the round ran, ${stray}.`);
  if (seen.includes(commitment)) return "Its commitment is the one that this browser saw while the round ran.";
  return seen.length
    ? "The commitment that this browser saw is one that the record replaces."
    : "This browser did not see the round running, so compare the commitment with one that you noted.";
}

/** @param {string} title @param {string} hash @param {string} meaning */
const hashPart = (title, hash, meaning) =>
  make("div", "", make("h4", "", title), make("code", "hash", hash), make("p", "hint", meaning));

/** @param {string} text @param {string} address where all of it is */
function recordPart(text, address) {
  const part = make("details", "", make("summary", "", "The record"), make("pre", "", text.slice(0, LONGEST_SHOWN)));
  if (text.length > LONGEST_SHOWN) part.append(make("p", "hint", "That is only its beginning."));
  part.append(Object.assign(make("a", "", "The whole record, as text"), { href: address }));
  return part;
}

/** @param {string} kind @param {string} lead @param {string} text */
const box = (kind, lead, text) => make("div", `verdict ${kind}`, make("p", "", make("strong", "", lead), text));

/** A place on the page for one verdict at a time. One that comes after it was cleared is dropped. */
export class Verdict {
  element = make("div", "");
  /** Of the record that is shown or on its way, or 0. */
  id = 0;

  constructor() {
    this.element.setAttribute("role", "status");
  }

  clear() {
    if (this.id) checker.worker.postMessage({ id: this.id });
    this.id = 0;
    this.element.replaceChildren();
  }

  /**
   * @param {Promise<string | null> | string} record
   * @param {{receipt?: string, expected?: {raffle: string, round: number, winners?: string[]}}} options
   */
  async show(record, { receipt, expected }) {
    this.clear();
    const id = (this.id = ++lastId);
    this.element.append(make("p", "quiet", "Checking…"));
    let result;
    try {
      const text = await record;
      if (id !== this.id) return;
      if (text === null) throw new Error(`Round ${expected?.round} has no record. A cancelled round leaves none.`);
      result = await this.judge(text, receipt, expected);
      if (expected) result.append(recordPart(text, recordAddress(expected.raffle, expected.round)));
    } catch (error) {
      result = box("", "Not checked. ", reason(error));
    }
    if (id === this.id) this.element.replaceChildren(result);
  }

  /**
   * @param {string} text @param {string | undefined} receipt
   * @param {{raffle: string, round: number, winners?: string[]} | undefined} expected
   */
  async judge(text, receipt, expected) {
    const id = this.id;
    const key = rememberedKey() || undefined;
    const { answer, error } = await ask({ id, text, key, receipt });
    /** @type {Summary} */
    const draw = answer;
    let memory;
    try {
      if (error) throw new Error(error);
      if (expected && (draw.raffle !== expected.raffle || draw.round !== expected.round)) {
        throw new Error("This is the record of another draw.");
      }
      if (expected?.winners && String(expected.winners) !== String(draw.winners)) {
        throw new Error("The record's winners are not the ones that this board shows.");
      }
      memory = againstMemory(draw);
    } catch (fault) {
      return box("bad", "Not verified. ", reason(fault));
    }
    const outcome = draw.winners.length ? `was won by ${draw.winners.map(capital).join(", ")}` : "had no entries";
    const result = box(key ? "good" : "warning", key ? "Verified. " : "Signed, but by whom? ",
      `Round ${draw.round} of ${draw.raffle} ${outcome}.`);
    result.append(...[
      draw.drawn && `Drawn ${stamp(draw.drawn)}${ENDINGS[draw.ending] ? `, ${ENDINGS[draw.ending]}` : ""}.`,
      key
        ? "It is signed with the game's key, as this browser remembers it. " +
          "The winners follow from its seed and entries."
        : `This browser has not seen the game's key, so compare the record's with one that you noted: ${draw.key}`,
      memory,
      (draw.replaced.length || draw.replacesUnknown) && `${REPLACED} Tickets may have been sold before it was fixed.`,
      ...draw.receipts.map(({ name, tickets }) =>
        `The receipt of ${capital(name)} for ${counted(String(tickets), "ticket")} is genuine, and accounted for.`),
    ].flatMap((line) => (line ? [make("p", "", line)] : [])));
    if (draw.holders || draw.voids) result.append(...(await entriesPart(id, draw)));
    result.append(hashPart("Commitment", draw.commitment, COMMITMENT), hashPart("Seed", draw.seed, SEED));
    return result;
  }
}
