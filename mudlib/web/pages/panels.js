// The side panels, which show the game's GMCP packages.

import { countDown, fetchBoard } from "./api.js";
import { button, byId, capital, grouped, make, setText } from "./dom.js";

/** @type {{[short: string]: string}} */
const DIRECTIONS = {
  n: "north", ne: "northeast", e: "east", se: "southeast", s: "south", sw: "southwest",
  w: "west", nw: "northwest", u: "up", d: "down",
};

/** @param {string} key */
function gauge(key) {
  const label = key === "mp" ? "GP" : key.toUpperCase();
  const bar = make("progress", key);
  const figure = make("span", "");
  const element = make("label", "gauge", make("b", "", label), bar, figure);
  byId("gauges").append(element);
  return { key, element, bar, figure };
}

export class Panels {
  /** @param {(command: string) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.gauges = ["hp", "mp", "xp"].map(gauge);
  }

  /** @param {string} name @param {any} data */
  receive(name, data) {
    if (name === "Char.Vitals") this.showVitals(data);
    else if (name === "Room.Info") this.showRoom(data);
    else if (name.startsWith("Raffle.")) this.load();
  }

  /** @param {{[key: string]: number | string}} vitals */
  showVitals(vitals) {
    byId("character").hidden = false;
    for (const { key, element, bar, figure } of this.gauges) {
      const most = vitals[`max${key}`];
      element.hidden = !Number(most);
      if (element.hidden) continue;
      bar.max = Number(most);
      bar.value = Number(vitals[key]);
      setText(figure, `${grouped(vitals[key])}/${grouped(most)}`);
    }
  }

  /** @param {{name: string, exits: object}} room */
  showRoom(room) {
    const hadFocus = byId("exits").contains(document.activeElement);
    const exits = Object.keys(room.exits).map((short) => DIRECTIONS[short] ?? short);
    const buttons = exits.map((exit) => button(exit, () => this.choose(exit)));
    byId("room").hidden = false;
    setText(byId("room-name"), room.name);
    byId("exits").replaceChildren(...buttons);
    if (hadFocus) buttons[0]?.focus();
  }

  async load() {
    const { raffles } = await fetchBoard();
    byId("raffles").replaceChildren(...raffles.filter((raffle) => raffle.active).map((raffle) => {
      const clock = make("span", "clock");
      countDown(clock, raffle.enddate);
      return make("article", "ticket", make("h3", "", capital(raffle.name), clock),
        make("p", "", `${grouped(raffle.cost)} gold · ${grouped(raffle.sold)} sold`));
    }));
  }
}
