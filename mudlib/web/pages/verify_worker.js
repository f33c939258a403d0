// Checks a record away from the page, which a million entries would otherwise freeze. The entries
// stay here, and the page asks for the few that it shows.

import { reason } from "./dom.js";
import { verifyRecord } from "./verify.js";

const MOST_SHOWN = 20;

/**
 * @typedef {ReturnType<typeof verifyRecord>} Draw
 * @typedef {{name: string, tickets: bigint, share: number | bigint}} Entry
 * @typedef {{count: number, entries: Entry[], voided: Draw["voided"]}} Found
 * @typedef {Omit<Draw, "entries" | "voided"> &
 *   {holders: number, voids: number, tickets: bigint, weight: bigint}} Summary
 */

/** @type {Map<number, Pick<Draw, "entries" | "voided">>} */
const records = new Map();

/** @param {{id: number, text: string, key?: string, receipt?: string}} request @returns {Summary} */
function check({ id, text, key, receipt }) {
  const { entries, voided, ...rest } = verifyRecord(text, { key, receipt });
  records.set(id, { entries, voided });
  let tickets = 0n;
  let weight = 0n;
  for (const entry of entries) {
    tickets += entry.tickets;
    weight += entry.tickets * BigInt(entry.share);
  }
  return { ...rest, holders: entries.length, voids: voided.length, tickets, weight };
}

/** Names are in order, so one that is typed in full comes first.
 * @param {{id: number, start: string}} request @returns {Found} */
function find({ id, start }) {
  const lines = records.get(id) ?? { entries: [], voided: [] };
  /** @param {{name: string}} line */
  const matches = (line) => line.name.startsWith(start);
  const entries = lines.entries.filter(matches);
  return {
    count: entries.length,
    entries: entries.slice(0, MOST_SHOWN),
    voided: lines.voided.filter(matches).slice(0, MOST_SHOWN),
  };
}

addEventListener("message", ({ data, ports: [port] }) => {
  try {
    if (port) port.postMessage({ answer: "text" in data ? check(data) : find(data) });
    else records.delete(data.id);
  } catch (error) {
    port.postMessage({ error: reason(error) });
  }
});
