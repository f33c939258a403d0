// Watches a login go by, so that it can be repeated after a lost connection, and so that no password
// is shown. Nothing is stored.

export const NAME = "Name: ";
const PASSWORD = "Password: ";
const AGAIN = "Password again: ";
const ONE_LINE = /^\s*(?:connect|create)\s+(\S+)\s+(\S.*)$/i;
const ONLY_A_NAME = /^\s*(?:(?:connect|create)\s+)?[a-z]*\s*$/i;
const BEFORE_A_PASSWORD = /^\s*(?:(?:connect|create)\s+[a-z]+|password|passwd)\s+(?=\S)/i;
const STARS = "********";

/** @typedef {{text: string, hidden: boolean}} Prompt */

export class Login {
  playing = false;
  /** @type {{name: string, password: string} | null} what last worked */
  known = null;
  attempt = { name: "", password: "" };
  newPassword = "";
  /** @type {{prompt: string, line: string}[]} */
  script = [];

  /** A new connection has opened. */
  restart() {
    this.playing = false;
    this.script = this.known
      ? [{ prompt: NAME, line: this.known.name }, { prompt: PASSWORD, line: this.known.password }]
      : [];
  }

  forget() {
    this.known = null;
    this.attempt = { name: "", password: "" };
    this.newPassword = "";
  }

  /** A line that is typed at an open prompt, as it may be shown. One that differs may hold a password.
   * @param {string} line */
  shown(line) {
    const lead = BEFORE_A_PASSWORD.exec(line);
    if (lead) return lead[0] + STARS;
    if (!this.playing) return ONLY_A_NAME.test(line) ? line : STARS;
    return this.known && line.includes(this.known.password) ? STARS : line;
  }

  /** Whether a line that was typed ahead may be a password whose prompt has not come. The game would
   * take it for a name or a command, and repeat it.
   * @param {string} line @param {Prompt} answered the prompt before @param {Prompt} prompt */
  isStray(line, answered, prompt) {
    if (prompt.hidden) return false;
    if (prompt.text === NAME) return answered.text !== "";
    const hasBrokenOff = answered.hidden && answered.text !== PASSWORD && answered.text !== AGAIN;
    return hasBrokenOff || line === this.known?.password;
  }

  /** @param {string} prompt @param {boolean} hidden @param {string} line */
  sent(prompt, hidden, line) {
    if (this.playing) {
      this.newPassword = prompt === AGAIN ? line : "";
    } else if (hidden) {
      this.attempt.password = line;
    } else if (prompt === NAME) {
      const [, name = line, password = ""] = ONE_LINE.exec(line) ?? [];
      this.attempt = { name, password };
    }
  }

  /** @param {string} text */
  heard(text) {
    if (this.known && this.newPassword && /^Your password is changed\./m.test(text)) {
      this.known.password = this.newPassword;
    }
  }

  /** @param {string} prompt @param {boolean} hidden @returns {string | undefined} the answer */
  prompted(prompt, hidden) {
    const step = this.script.shift();
    if (step?.prompt === prompt) return step.line;
    this.script = [];
    if (prompt === NAME) {
      this.playing = false;
      this.forget();
    } else if (prompt && !hidden && !this.playing) {
      this.playing = true;
      this.known = this.attempt.password ? { ...this.attempt } : null;
    }
    return undefined;
  }
}
