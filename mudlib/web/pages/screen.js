// The scrollback: coloured lines, in which exits and quoted commands can be clicked.

import { Painter, painted, plain } from "./ansi.js";
import { make } from "./dom.js";

const MOST_LINES = 3000;
const QUOTED = /(?<=(?:^|[\s(])')[a-z](?:[\w \n.-]{0,38}\w)?(?='(?!\w))/g;
const EXIT = /(?<=^Exits:\s(?:[a-z]+,\s+)*)(?!none\b)[a-z]+(?=[,.])/gm;
// What another player says must not become a button that gives away the reader's gold.
const SPEECH = /^(?:[A-Z][a-z]+\s(?:says|tells\syou),\s"|\[chat\]|\*\s)/;

/** @typedef {{start: number, end: number, command: string}} Link */

/** A command may be wrapped over a line's end.
 * @param {string} text @returns {Link[]} */
function linksIn(text) {
  if (SPEECH.test(text)) return [];
  return [...text.matchAll(QUOTED), ...text.matchAll(EXIT)]
    .map(({ 0: found, index: start = 0 }) =>
      ({ start, end: start + found.length, command: found.replace(/\s+/g, " ") }))
    .sort((a, b) => a.start - b.start);
}

export class Screen {
  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} latest a button, shown when text comes while the player reads further up
   * @param {(command: string) => void} choose
   */
  constructor(element, latest, choose) {
    this.element = element;
    this.latest = latest;
    this.choose = choose;
    this.painter = new Painter();
    this.following = true;
    let lastTop = 0;
    element.addEventListener("scroll", () => {
      if (element.scrollHeight - element.scrollTop - element.clientHeight < 8) this.follow();
      else if (element.scrollTop < lastTop) this.following = false;
      lastTop = element.scrollTop;
    });
    latest.addEventListener("click", () => this.follow());
    new ResizeObserver(() => this.following && this.follow()).observe(element);
  }

  follow() {
    if (!this.following) this.latest.hidden = true;
    this.following = true;
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {number} pages */
  page(pages) {
    this.element.scrollBy(0, pages * this.element.clientHeight * 0.9);
  }

  columns() {
    const ruler = make("div", "", make("span", "ruler", "0".repeat(10)));
    ruler.setAttribute("aria-hidden", "true");
    this.element.append(ruler);
    const columns = ruler.clientWidth / (ruler.children[0].getBoundingClientRect().width / 10);
    ruler.remove();
    return Math.floor(columns);
  }

  /** @param {string} text whole lines from the game */
  write(text) {
    const links = linksIn(plain(text));
    let at = 0;
    this.add(text.replace(/\n$/, "").split("\n").map((source) => {
      const from = at;
      at += plain(source).length + 1;
      return this.line(source, links.filter(({ start, end }) => start < at && end > from).map(
        ({ start, end, command }) => ({ start: Math.max(start - from, 0), end: end - from, command })));
    }));
  }

  /** @param {"echo" | "notice"} kind @param {string} text of the page's own */
  note(kind, text) {
    const line = make("div", kind, text);
    if (kind === "echo") line.setAttribute("aria-hidden", "true");
    this.add([line]);
  }

  /** @param {HTMLElement[]} lines */
  add(lines) {
    this.element.append(...lines.slice(-MOST_LINES));
    for (let extra = this.element.childElementCount - MOST_LINES; extra > 0; extra--) {
      this.element.firstElementChild?.remove();
    }
    if (this.following) this.follow();
    else this.latest.hidden = false;
  }

  /** @param {string} source @param {Link[]} links */
  line(source, links) {
    const text = plain(source);
    const runs = this.painter.runs(source);
    const line = make("div", "");
    /** @param {number} from @param {number} to */
    const paint = (from, to) => {
      let at = 0;
      for (const run of runs) {
        const part = run.text.slice(Math.max(from - at, 0), Math.max(to - at, 0));
        if (part) line.append(painted(part, run.pen));
        at += run.text.length;
      }
    };
    let done = 0;
    for (const { start, end, command } of links) {
      paint(done, start);
      // It takes no colour from the game, so no part of what it sends can be hidden.
      const link = make("button", "command", text.slice(start, end));
      link.tabIndex = -1; // or Tab would stop at every one in the scrollback
      link.addEventListener("click", () => this.choose(command));
      line.append(link);
      done = end;
    }
    paint(done, text.length);
    return line;
  }
}
