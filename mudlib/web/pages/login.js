// Watches a login go by, so that it can be repeated after a lost connection. Nothing is stored.

const NAME = "Name: ";
const PASSWORD = "Password: ";
const AGAIN = "Password again: ";
const ONE_LINE = /^\s*(?:connect|create)\s+(\S+)\s+(\S.*)$/i;

/** The line as it may be shown. One that differs holds a password.
 * @param {string} line */
export function withoutPassword(line) {
  return line.replace(/^(\s*(?:connect|create)\s+\S+\s+)\S.*$/i, "$1********");
}

export class Login {
  playing = false;
  /** @type {{name: string, password: string} | null} what last worked */
  known = null;
  attempt = { name: "", password: "" };
  newPassword = "";
  isAnswered = false;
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
  }

  /** @param {string} prompt @param {boolean} hidden @param {string} line */
  sent(prompt, hidden, line) {
    if (this.isAnswered) return; // typed ahead, while the password is being checked
    this.isAnswered = true;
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
    this.isAnswered = false;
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
