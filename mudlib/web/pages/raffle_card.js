// One raffle on the board. It is updated in place, so that a verdict and the focus outlive a refresh.

import { countDown, money, secondsUntil, stamp } from "./api.js";
import { capital, counted, grouped, make, ordinal, setText } from "./dom.js";
import { Pool } from "./pool.js";
import { Rounds, placeList } from "./rounds.js";
import { COMMITMENT, REPLACED } from "./verdict.js";

/** @param {import("./api.js").Raffle} raffle */
const isWaiting = (raffle) => secondsUntil(raffle.opens_at) > 0;

/** When the card will next be out of date, in Unix seconds.
 * @param {import("./api.js").Raffle} raffle */
export function nextChange(raffle) {
  if (!raffle.active) return Infinity;
  return isWaiting(raffle) ? raffle.opens_at : raffle.enddate;
}

/** @param {import("./api.js").Raffle} raffle */
function roundFacts(raffle) {
  const { round, cost, currency, sold, stock, limit, level } = raffle;
  const terms = [
    `Round ${round}`,
    `${money(cost, currency)} a ticket`,
    `${grouped(sold)}${Number(stock) ? ` of ${grouped(stock)}` : ""} sold`,
    Number(limit) && `at most ${counted(limit, "ticket")} a character`,
    level > 1 && `level ${level} and up`,
  ];
  return [
    make("p", "quiet", terms.filter(Boolean).join(" · ")),
    ...(raffle.shop ? [make("p", "", `Sold only at: ${raffle.shop}`)] : []),
    ...(isWaiting(raffle) ? [make("p", "", `Opens ${stamp(raffle.opens_at)}`)] : []),
    make("p", "", `Draws ${stamp(raffle.enddate)}${Number(stock) ? ", or when it sells out" : ""}`),
    ...(raffle.suspended ? [make("p", "replaced", "Sales are suspended.")] : []),
    make("h4", "", "Prizes"),
    make("ul", "places",
      ...raffle.prizes.map((prize, i) => make("li", "", make("b", "", ordinal(i + 1)), ` ${prize}`))),
    make("h4", "", "Commitment"),
    make("code", "hash", raffle.commitment),
    make("p", "hint", COMMITMENT),
    ...(raffle.replaces
      ? [make("p", "replaced", `${REPLACED} Its tickets stand. This commitment replaces:`,
        ...raffle.replaces.map((each) => make("code", "hash", each)))]
      : []),
  ];
}

export class RaffleCard {
  shown = "";
  title = make("span", "");
  clock = make("span", "clock");
  facts = make("div", "facts");
  pool = new Pool();
  lastWon = make("div", "last-won");

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.rounds = new Rounds(name);
    this.element = make("article", "card", make("h3", "", this.title, this.clock),
      this.facts, this.pool.element, this.lastWon, this.rounds.element);
    this.element.dataset.raffle = name;
  }

  /** @param {import("./api.js").Raffle | undefined} raffle none if it has been deleted
   * @param {number} ended its last round that has ended */
  update(raffle, ended) {
    const shown = JSON.stringify([raffle, ended, raffle && isWaiting(raffle), raffle && stamp(raffle.enddate)]);
    if (shown === this.shown) return;
    this.shown = shown;
    setText(this.title, raffle?.title || capital(this.name));
    countDown(this.clock, raffle?.active ? raffle.enddate : 0, raffle?.active ? raffle.opens_at : 0);
    this.facts.replaceChildren();
    if (!raffle) this.facts.append(make("p", "quiet", "This raffle has been deleted. Its records are kept."));
    if (raffle?.title) this.facts.append(make("p", "small", "In the game: ", make("code", "", this.name)));
    if (raffle?.about) this.facts.append(make("p", "about", raffle.about));
    if (raffle?.active) this.facts.append(...roundFacts(raffle));
    this.pool.update(raffle);
    const won = raffle?.last_won;
    this.lastWon.hidden = !won || won.round >= ended;
    if (won) this.lastWon.replaceChildren(make("h4", "", `Last won in round ${won.round}`), placeList(won.winners));
  }
}
