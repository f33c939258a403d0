// Finds the lines of a record, and of receipts, among whatever else was on the screen.

const NAME = "([a-z][a-z0-9-]{0,31})";
const COUNT = "([1-9]\\d{0,18})";
const HEX = "([0-9a-f]{64})";
const LONG = /^\S{24}/;
const MOST = 2n ** 63n - 1n;

/** For each first word: what follows it, and what tells such a line from talk.
 * @type {Map<string, [string, RegExp]>} in a record's order, and then a receipt's */
const FORMS = new Map([
  ["raffle", [`${NAME} round ${COUNT} prizes ${COUNT}`, /^\S+ round( |$)/]],
  ["commitment", [HEX, LONG]],
  ["seed", [HEX, LONG]],
  ["entry", [`${NAME} ${COUNT} ${COUNT}`, /^\S+ (\S+ )?[-+]?\d/]],
  ["winner", [`${COUNT} (\\S+)`, /^[-+]?\d/]],
  ["void", [`${NAME} ${COUNT}`, /^\S+ [-+]?\d\S*$/]],
  ["prize", [`${COUNT} (\\S+)`, /^[-+]?\d\S*( \S+)?$/]],
  ["drawn", ["unknown|(\\S+) (\\S+)", /^(unknown( |$)|[-+]?\d\S*T)/]],
  ["replaces", [`unknown|${HEX}`, /^(unknown( |$)|\S{24})/]],
  ["previous", [HEX, LONG]],
  ["nonce", [HEX, LONG]],
  ["key", [HEX, LONG]],
  ["signature", [HEX, LONG]],
  ["receipt", [`${NAME} round ${COUNT} ${NAME} ${COUNT}`, /^\S+ round( |$)/]],
  ["for", [HEX, LONG]],
  ["stamp", [HEX, LONG]],
]);
const ORDER = [...FORMS.keys()];
const PATTERNS = new Map([...FORMS].map(([word, [form]]) => [word, new RegExp(`^(?:${form})$`)]));

/** @typedef {{word: string, text: string, fields: string[]}} Line */

/** A prompt ends in >, and a client's time stamp in ]. Speech may hold either, and is no prompt.
 * @param {string} line */
function afterPrompt(line) {
  const [head] = line.split(/"| say| tell/i, 1);
  return line.slice(Math.max(head.lastIndexOf(">"), head.lastIndexOf("]")) + 1);
}

/** @param {string} text @returns {Line[]} */
function linesOf(text) {
  return text.replace(/\x1b\[[ -?]*[a-zA-Z]?/g, "").split(/[\r\n]+/).flatMap((line) => {
    const words = afterPrompt(line.replace(/[\0-\x08\v-\x1f\x7f]/g, "")).trim().split(/\s+/);
    const [word] = words;
    const rest = words.slice(1).join(" ");
    if (!FORMS.get(word)?.[1].test(rest)) return [];
    const match = PATTERNS.get(word)?.exec(rest);
    if (!match) throw new Error(`This line is not as the game writes it: ${word} ${rest.slice(0, 80)}`);
    return [{ word, text: `${word} ${rest}\n`, fields: match.slice(1) }];
  });
}

/** @param {string} digits */
export function count(digits) {
  if (BigInt(digits) > MOST) throw new Error(`The number ${digits} is too large.`);
  return BigInt(digits);
}

/** The lines of the text's one record.
 * @param {string} text */
export function recordLines(text) {
  const all = linesOf(text).filter(({ word }) => ORDER.indexOf(word) < ORDER.indexOf("receipt"));
  if (all.filter(({ word }) => word === "raffle").length !== 1) {
    throw new Error("A record needs exactly one raffle line.");
  }
  const lines = all.slice(all.findIndex(({ word }) => word === "raffle"));
  lines.forEach(({ word }, i) => {
    if (i && ORDER.indexOf(word) < ORDER.indexOf(lines[i - 1].word)) {
      throw new Error(`A ${word} line is out of place.`);
    }
  });
  return lines;
}

/** @param {string} text */
export function receiptsIn(text) {
  return linesOf(text).flatMap((line, i, lines) => {
    if (line.word !== "receipt") return [];
    const rest = lines.slice(i + 1, i + 4);
    if (rest.map(({ word }) => word).join() !== "for,stamp,stamp") {
      throw new Error("A receipt needs all four of its lines.");
    }
    const [raffle, round, name, tickets] = line.fields;
    const [commitment, ...stamp] = rest.map(({ fields }) => fields[0]);
    return [{ raffle, round, name, tickets: count(tickets), commitment, stamp: stamp.join(""),
      signed: line.text + rest[0].text }];
  });
}
