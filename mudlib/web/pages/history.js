// The lines that Up and Down bring back. They are kept in memory only.

const MOST_LINES = 200;

export class History {
  /** @type {string[]} */
  lines = [];
  place = 0;
  /** What had been typed when the player began to look back. */
  draft = "";

  /** @param {string} line or "" for one that must not be kept */
  add(line) {
    if (line.trim() && line !== this.lines.at(-1)) this.lines.push(line);
    if (this.lines.length > MOST_LINES) this.lines.shift();
    this.place = this.lines.length;
    this.draft = "";
  }

  /** @param {number} step @param {string} typed @returns {string} what to show in its place */
  recall(step, typed) {
    const place = this.place + step;
    if (place < 0 || place > this.lines.length) return typed;
    if (this.place === this.lines.length) this.draft = typed;
    this.place = place;
    return this.lines[place] ?? this.draft;
  }
}
