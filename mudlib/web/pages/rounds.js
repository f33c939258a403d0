// A raffle's rounds that have ended: the last in view, and the earlier ones a page at a time.

import { fetchRecord, fetchRounds, stamp } from "./api.js";
import { button, capital, counted, make, ordinal, reason, setText } from "./dom.js";
import { ENDINGS, Verdict } from "./verdict.js";

/** @param {import("./api.js").Round["places"]} places */
export function placeList(places) {
  return make("ul", "places", ...places.map(({ place, player, prize, revoked }) =>
    make("li", "", make("b", "", ordinal(place)), ` ${capital(player) || "not won"}${prize ? `: ${prize}` : ""}`,
      ...(revoked ? [" ", make("span", "tag", "revoked")] : []))));
}

/** @param {string} raffle @param {import("./api.js").Round} round */
function roundPart(raffle, { round, ended, ending, has_record, sold, voided, holders, places }) {
  const won = places.filter((place) => place.player);
  const title = make("strong", "", `Round ${round}`);
  if (ENDINGS[ending]) title.append(" ", make("span", "tag", ENDINGS[ending]));
  const heading = make("div", "buttons", title);
  const facts = [ended && stamp(ended), holders && `${counted(sold, "ticket")}, ${counted(holders, "holder")}`,
    Number(voided) && `${counted(voided, "ticket")} voided`];
  const part = make("section", "round", heading, make("p", "small", facts.filter(Boolean).join(" · ")));
  part.dataset.round = String(round);
  if (ending === "cancelled") {
    part.append(make("p", "", "Nothing was drawn, and what was paid was refunded."));
  } else if (won.length) {
    part.append(placeList(places));
  } else {
    part.append(make("p", "", Number(voided) ? "No tickets were left to draw." : "Nobody entered."));
  }
  if (has_record) {
    const verdict = new Verdict();
    const expected = { raffle, round, winners: won.map((place) => place.player.toLowerCase()) };
    const verify = button("Verify", () => {
      const isOpen = verdict.element.hasChildNodes();
      setText(verify, isOpen ? "Verify" : "Hide");
      if (isOpen) verdict.clear();
      else verdict.show(fetchRecord(raffle, round), { expected });
    });
    heading.append(verify);
    part.append(verdict.element);
  }
  return part;
}

export class Rounds {
  /** What the rounds were fetched for, and the round to ask for next. */
  shown = "";
  earlier = 0;
  last = make("div", "last-draw", "None yet");
  list = make("div", "");
  fault = make("p", "small");
  more = button("Earlier still", () => this.fetchEarlier());
  past = make("details", "past", make("summary", "", "Earlier rounds"), this.list, this.more, this.fault);
  element = make("div", "", make("h4", "", "Last round"), this.last, this.past);
  /** @type {Map<string, HTMLElement>} by their data. They are kept, so that a verdict outlives a refresh */
  parts = new Map();

  /** @param {string} raffle */
  constructor(raffle) {
    this.raffle = raffle;
    this.past.hidden = true;
  }

  /** @param {import("./api.js").Round} round */
  partOf(round) {
    const data = JSON.stringify([round, stamp(round.ended)]);
    const part = this.parts.get(data) ?? roundPart(this.raffle, round);
    this.parts.set(data, part);
    return part;
  }

  /** @param {number} newest the last round that has ended
   * @param {number} revoked how many prizes have been, which is all that changes in a round that has ended
   * @param {string} zone */
  async update(newest, revoked, zone) {
    const shown = `${newest} ${revoked} ${zone}`;
    if (shown === this.shown) return;
    const { rounds, earlier } = newest ? await fetchRounds(this.raffle, newest) : { rounds: [], earlier: 0 };
    const [last, ...rest] = rounds.map((round) => this.partOf(round));
    this.last.replaceChildren(last ?? "None yet");
    this.list.replaceChildren(...rest);
    this.shown = shown;
    this.earlier = earlier;
    this.more.hidden = !earlier;
    this.past.hidden = !rest.length && !earlier;
    if (this.list.querySelector(".verdict")) this.past.open = true;
  }

  async fetchEarlier() {
    const from = this.earlier;
    try {
      const { rounds, earlier } = await fetchRounds(this.raffle, from);
      if (from !== this.earlier) return;
      this.list.append(...rounds.map((round) => this.partOf(round)));
      this.earlier = earlier;
      this.more.hidden = !earlier;
      setText(this.fault, "");
    } catch (error) {
      setText(this.fault, reason(error));
    }
  }
}
