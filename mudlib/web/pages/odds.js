// The board's odds: a section for each kind of game, and a card for each thing that rolls.

import { capital, counted, make, row } from "./dom.js";
import { plot } from "./plot.js";

/** @typedef {Map<string, import("./api.js").Game>} Games */

const NAMES_IN_TITLE = 3;
const BONUS_DEPTH = 4;
/** A section with more cards than this has them folded. */
const FEW_CARDS = 3;
const SHORT_TABLE = 16;
const WINS = { always: "win", sometimes: "sometimes a win" };

/** @param {string} percent */
export const brief = (percent) => percent.replace("about ", "≈");

/**
 * A prize's own table is set in under it.
 * @param {import("./api.js").Game} game @param {Games} games @param {boolean} withLongRun
 * @returns {HTMLElement[]}
 */
function prizeRows(game, games, withLongRun, depth = 0) {
  return game.entries.flatMap((entry) => {
    const line = row("td", `${depth ? "with it, " : ""}${entry.label}`, brief(entry.shown_percent),
      ...(withLongRun ? [brief(entry.real_percent)] : []));
    if (depth) line.className = "bonus";
    if (entry.win) line.children[0].append(" ", make("span", "tag", WINS[entry.win]));
    line.children[1].append(make("small", "quiet", entry.shown));
    const bonus = depth < BONUS_DEPTH && games.get(entry.bonus ?? "");
    return [line, ...(bonus ? prizeRows(bonus, games, withLongRun, depth + 1) : [])];
  });
}

/** @param {import("./api.js").Game} game @param {Games} games @param {string} name */
function gameParts(game, games, name) {
  const table = make("table", "",
    make("thead", "", game.chances ? row("th", "Result", "Base", "Long run") : row("th", "Result", "Chance")),
    make("tbody", "", ...prizeRows(game, games, Boolean(game.chances))));
  if (!game.chances) return [table];
  const prizes = make("details", "", make("summary", "", counted(game.entries.length, "prize")),
    make("p", "hint", "Base is the chance before bad-luck protection helps. Long run is how often the prize " +
      "comes over many rolls, with that help counted in."),
    table);
  prizes.open = game.entries.length <= SHORT_TABLE;
  const wins = game.entries.filter((entry) => entry.win).map((entry) => entry.label);
  return [
    make("p", "small", "It has bad-luck protection: misses bring a win nearer, and a win starts the count again. ",
      `What counts as a win: ${wins.join("; ")}.`),
    make("figure", "",
      plot(game.chances, `The bad-luck curves of ${name}`),
      make("figcaption", "quiet",
        make("span", "key won-by", "won by this roll"),
        make("span", "key this-roll", "chance on this roll"),
        make("p", "", `A win takes ${game.mean_rolls} rolls on average. Half of all players have one by roll ` +
          `${game.median}, 90% by ${game.p90}, and 99% by ${game.p99}. ` +
          `Nobody needs more than ${counted(game.worst ?? 0, "roll")}.`))),
    prizes,
  ];
}

/** @param {import("./api.js").OddsCard} card @param {Games} games @param {boolean} isFolded */
function oddsCard({ names, rolls }, games, isFolded) {
  // A table that many share goes by its own title, if it has one.
  const shared = names.length > 1 && rolls.length === 1 && rolls[0].title;
  const more = names.length - NAMES_IN_TITLE;
  const title = shared || capital(names.slice(0, NAMES_IN_TITLE).join(", ")) + (more > 0 ? ` and ${more} more` : "");
  const card = isFolded
    ? make("details", "card", make("summary", "", title))
    : make("article", rolls.length > 1 ? "card wide" : "card", make("h3", "", title));
  if (shared || more > 0) card.append(make("p", "small", names.map(capital).join(" · ")));
  card.append(make("div", "cards", ...rolls.map((roll) => {
    const part = make("div", "roll");
    const game = games.get(roll.game);
    if (roll.title && capital(roll.title) !== capital(title)) part.append(make("h4", "", roll.title));
    if (roll.note) part.append(make("p", "", roll.note));
    if (game) part.append(...gameParts(game, games, title));
    return part;
  })));
  return card;
}

/** @param {import("./api.js").Board} board */
export function oddsSections(board) {
  const games = new Map(board.games.map((game) => [game.name, game]));
  return board.odds.flatMap(({ title, cards }, place) => {
    const hasCurves = cards.some((card) => card.rolls.some((roll) => games.get(roll.game)?.chances));
    const isFolded = cards.length > FEW_CARDS || (place > 0 && !hasCurves);
    return [
      make("h3", "section", title),
      make("div", isFolded ? "cards folded" : "cards", ...cards.map((card) => oddsCard(card, games, isFolded))),
    ];
  });
}
