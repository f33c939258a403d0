// What a raffle's next round may offer, and each prize's chance of being in it.

import { isCurrency, money } from "./api.js";
import { capital, grouped, make, row } from "./dom.js";
import { brief } from "./odds.js";

/** A longer fraction is folded away. */
const SHORT_FRACTION = 25;

/** An entry comes as a wizard writes it, such as "gold:500*2", "pot:50+100" or "village/sabre".
 * @param {string} entry @param {string} currency the tickets' */
function inWords(entry, currency) {
  const [id, amount, house] = entry.split("*")[0].split(/[:+]/);
  if (id === "pot" && amount) {
    return `a pot of ${[Number(amount) && `${amount}% of the takings`, house && money(house, currency)]
      .filter(Boolean).join(", and ")}`;
  }
  if (amount && isCurrency(id)) return money(amount, id);
  return id.replace(/.*\//, "").replace(/[-_]/g, " ") + (amount ? ` (${grouped(amount)})` : "");
}

/** @param {string} fraction */
const exactly = (fraction) => fraction.length > SHORT_FRACTION
  ? make("details", "", make("summary", "", "exactly"), make("code", "hash", fraction))
  : make("small", "quiet", fraction);

/** It stays on the card, so that it stays open while tickets are sold. */
export class Pool {
  shown = "";
  body = make("tbody", "");
  element = make("details", "pool", make("summary", "", "What a new round may offer"),
    make("p", "hint", "Each round picks its prizes from this pool. This is each one's chance of being picked."),
    make("table", "", make("thead", "", row("th", "Prize", "Chance")), this.body));

  /** @param {import("./api.js").Raffle | undefined} raffle */
  update(raffle) {
    const pool = raffle?.pool ?? [];
    const currency = raffle?.currency ?? "";
    const shown = JSON.stringify([pool, currency]);
    if (shown === this.shown) return;
    this.shown = shown;
    this.element.hidden = !pool.length;
    this.body.replaceChildren(...pool.map(({ prize, name, chance, percent }) => {
      const line = row("td", capital(name ?? inWords(prize, currency)), brief(percent));
      line.children[1].append(exactly(chance));
      return line;
    }));
  }
}
