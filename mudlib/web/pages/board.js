// The public board.

import { countDown, fetchBoard, fetchRecord, money } from "./api.js";
import { byId, capital, counted, grouped, make, setText } from "./dom.js";
import { plot } from "./plot.js";
import { verify } from "./verify.js";

const REFRESH_MS = 15000;
const SHORT_TABLE = 4;
const REPLACED = "The game was restored from a backup, so this round was given a new seed.";

/** @param {unknown} error */
const reason = (error) => (error instanceof Error ? error.message : String(error));
/** @param {string[]} names */
const nameList = (names) => names.map(capital).join(", ");

/**
 * @param {string} text a record
 * @param {{raffle: string, round: number, commitment?: string, wasReplaced?: boolean}} [expected]
 *   what it should be of
 */
function verdict(text, expected) {
  try {
    const draw = verify(text);
    if (expected && (draw.raffle !== expected.raffle || draw.round !== expected.round)) {
      throw new Error("This is the record of another draw.");
    }
    if (expected?.commitment && draw.commitment !== expected.commitment) {
      throw new Error("The commitment is not the one that this page saw while the round ran.");
    }
    return make("div", "verdict good",
      make("strong", "", "Verified. "),
      `Round ${draw.round} of ${draw.raffle} `,
      draw.winners.length ? `was won by ${nameList(draw.winners)}. ` : "had no entries. ",
      expected?.wasReplaced ? `${REPLACED} ` : "",
      expected?.commitment
        ? "Its commitment is the one that this page saw while the round ran:"
        : "Compare its commitment with the one that you noted:",
      make("code", "hash", draw.commitment));
  } catch (error) {
    return make("div", "verdict bad", make("strong", "", "Not verified. "), reason(error));
  }
}

/** It is updated in place, so that a verdict and the focus outlive a refresh. */
class RaffleCard {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.shown = "";
    this.drawn = 0;
    /** @type {Map<number, string>} the first commitment seen for each round */
    this.commitments = new Map();
    /** @type {Set<number>} the rounds whose seed was said to be replaced */
    this.replaced = new Set();
    this.lastDraw = make("p", "last-draw");
    /** Which draw `lastDraw` tells of, once its record has come. */
    this.told = "";
    this.clock = make("span", "clock");
    this.facts = make("div", "facts");
    this.round = Object.assign(make("input", ""), { type: "number", min: "1", required: true });
    this.result = make("div", "");
    this.result.setAttribute("role", "status");
    this.form = make("form", "buttons",
      make("label", "", "Round ", this.round), make("button", "primary", "Verify"));
    this.form.setAttribute("aria-label", `Verify a draw of ${name}`);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check(this.round.valueAsNumber);
    });
    this.element = make("article", "card",
      make("h3", "", capital(name), this.clock), this.facts, this.form, this.result);
    this.element.dataset.raffle = name;
  }

  /** @param {import("./api.js").Raffle} raffle */
  update(raffle) {
    if (this.shown === JSON.stringify(raffle)) return;
    this.shown = JSON.stringify(raffle);
    countDown(this.clock, raffle.active ? raffle.enddate : 0);
    this.facts.replaceChildren();
    if (raffle.active) {
      const seen = this.commitments.get(raffle.round);
      if (!seen || raffle.replaces?.includes(seen)) this.commitments.set(raffle.round, raffle.commitment);
      this.facts.append(make("p", "quiet",
        `Round ${raffle.round} · ${money(raffle.cost, raffle.currency)} a ticket · ${grouped(raffle.sold)} sold`));
    }
    if (raffle.suspended) this.facts.append(make("p", "replaced", "Sales are suspended."));
    /** @param {string} title @param {Node} body */
    const part = (title, body) => this.facts.append(make("h4", "", title), body);
    /** @param {string[]} items */
    const list = (items) => make("ul", "", ...items.map((item) => make("li", "", item)));
    if (raffle.prizes.length) part("Prizes", list(raffle.prizes));
    if (raffle.active) part("Commitment", make("code", "hash", raffle.commitment));
    if (raffle.replaces) {
      this.replaced.add(raffle.round);
      this.facts.append(make("p", "replaced", `${REPLACED} Its tickets stand. This commitment replaces:`,
        ...raffle.replaces.map((each) => make("code", "hash", each))));
    }
    if (raffle.winners.length) {
      part("Winners", list(raffle.winners.map((win) => `${capital(win.player)}: ${win.prize}`)));
    }
    part("Last draw", this.lastDraw);

    this.form.hidden = !raffle.drawn;
    this.round.max = String(raffle.drawn);
    if (!this.round.value || this.round.valueAsNumber === this.drawn) this.round.value = this.round.max;
    this.drawn = raffle.drawn;
  }

  /** Only the record is sure to name a round's winners, since a raffle that is deleted forgets them.
   * @param {import("./api.js").Raffle} raffle */
  async tellLastDraw({ drawn, forced, winners, winners_round }) {
    const draw = JSON.stringify([drawn, winners]);
    if (draw === this.told) return;
    if (!drawn) {
      setText(this.lastDraw, "None yet");
      this.told = draw;
      return;
    }
    const heading = `Round ${drawn}${forced && winners_round === drawn ? ", forced by a wizard" : ""}`;
    const text = await fetchRecord(this.name, drawn).catch(() => null);
    if (text === null) {
      setText(this.lastDraw, `${heading}: its record did not come`);
      return;
    }
    const names = [...text.matchAll(/^winner \d+ (\S+)$/gm)].map((match) => match[1]);
    setText(this.lastDraw, `${heading}: ${nameList(names) || "nobody entered"}`);
    this.told = draw;
  }

  /** @param {number} round */
  async check(round) {
    this.result.replaceChildren(make("p", "quiet", "Checking"));
    try {
      const text = await fetchRecord(this.name, round);
      if (text === null) {
        this.result.replaceChildren(
          make("p", "verdict", `Round ${round} has no record. A cancelled round leaves none.`));
        return;
      }
      this.result.replaceChildren(
        verdict(text, {
          raffle: this.name, round, commitment: this.commitments.get(round), wasReplaced: this.replaced.has(round),
        }),
        make("details", "", make("summary", "", "The record"), make("pre", "", text)));
    } catch (error) {
      this.result.replaceChildren(make("p", "verdict", `The record did not come: ${reason(error)}.`));
    }
  }
}

/** @param {import("./api.js").Game} game */
function oddsTable(game) {
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  return make("table", "",
    make("thead", "", row("th", ["Prize", "Base", "Long run"])),
    make("tbody", "", ...game.entries.map((entry) => {
      const percents = [entry.shown_percent, entry.real_percent];
      const line = row("td", [entry.name, ...percents.map((each) => each.replace("about ", "≈"))]);
      line.children[1].append(make("small", "quiet", entry.shown));
      return line;
    })));
}

/** @param {import("./api.js").Game} game */
function gameCard(game) {
  const title = capital(game.name.replaceAll("-", " "));
  if (!game.chances?.length) return make("details", "card", make("summary", "", title), oddsTable(game));
  const summary = `A win takes ${game.mean_rolls} rolls on average. Half of all players have ` +
    `one by roll ${game.median}, 90% by ${game.p90}, and 99% by ${game.p99}.` +
    (game.worst ? ` Nobody needs more than ${counted(game.worst, "roll")}.` : "");
  const odds = make("details", "", make("summary", "", counted(game.entries.length, "prize")), oddsTable(game));
  odds.open = game.entries.length <= SHORT_TABLE;
  return make("article", "card", make("h3", "", title),
    make("figure", "",
      plot(game.chances, `The bad-luck curves of ${game.name}`),
      make("figcaption", "quiet",
        make("span", "key won-by", "won by this roll"),
        make("span", "key this-roll", "chance on this roll"),
        make("p", "", summary))),
    odds);
}

/** @type {Map<string, RaffleCard>} */
const cards = new Map();
let shownGames = "";

async function refresh() {
  try {
    const { raffles, games } = await fetchBoard();
    byId("raffles-title").hidden = byId("raffles-note").hidden = !raffles.length;
    byId("games-title").hidden = byId("games-note").hidden = !games.length;
    for (const [name, card] of cards) {
      if (raffles.some((raffle) => raffle.name === name)) continue;
      card.element.remove();
      cards.delete(name);
    }
    for (const raffle of raffles) {
      const card = cards.get(raffle.name) ?? new RaffleCard(raffle.name);
      if (!cards.has(raffle.name)) byId("raffles").append(card.element);
      cards.set(raffle.name, card);
      card.update(raffle);
    }
    if (shownGames !== JSON.stringify(games)) {
      byId("games").replaceChildren(...games.filter((game) => game.chances?.length).map(gameCard));
      byId("tables").replaceChildren(...games.filter((game) => !game.chances?.length).map(gameCard));
    }
    shownGames = JSON.stringify(games);
    setText(byId("status"), "");
    // One at a time, since each request counts against the visitor's connections.
    for (const raffle of raffles) await cards.get(raffle.name)?.tellLastDraw(raffle);
  } catch (error) {
    setText(byId("status"), `Not up to date: ${reason(error)}`);
  }
}

function refreshIfSeen() {
  if (!document.hidden) refresh();
}

byId("check").addEventListener("submit", (event) => {
  event.preventDefault();
  const record = /** @type {HTMLTextAreaElement} */ (byId("record"));
  byId("verdict").replaceChildren(verdict(record.value));
});
document.addEventListener("visibilitychange", refreshIfSeen);
setInterval(refreshIfSeen, REFRESH_MS);
refresh();
