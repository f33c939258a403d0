// Turns text with SGR codes into styled runs.

const PALETTE = [
  "#4a4458", "#f0736a", "#84cc86", "#e8bd5e", "#7fa8f5", "#d68fe0", "#6cc9d0", "#ddd6ca",
  "#948ca3", "#ff958c", "#a5e8a3", "#ffd97d", "#a3c2ff", "#efb0f7", "#94e6eb", "#ffffff",
];

/**
 * @typedef {object} Pen
 * @property {string} [ink]
 * @property {string} [paper]
 * @property {boolean} [bold]
 * @property {boolean} [faint]
 * @property {boolean} [italic]
 * @property {boolean} [underline]
 * @property {boolean} [reverse]
 */

/** @type {{[code: number]: Pen}} */
const SWITCHES = {
  1: { bold: true }, 2: { faint: true }, 22: { bold: false, faint: false },
  3: { italic: true }, 23: { italic: false },
  4: { underline: true }, 24: { underline: false },
  7: { reverse: true }, 27: { reverse: false },
  39: { ink: "" }, 49: { paper: "" },
};

/** @param {number[]} levels */
const rgb = (levels) => `rgb(${levels.join(", ")})`;

/** One of xterm's 256 colours.
 * @param {number} index */
function indexed(index) {
  if (index < 16) return PALETTE[index];
  if (index >= 232) return rgb(Array(3).fill(8 + 10 * (index - 232)));
  const steps = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6);
  return rgb(steps.map((step) => step && 55 + 40 * step));
}

/** @param {Pen} pen @param {number[]} codes @returns {Pen} */
function changed(pen, codes) {
  for (let code; (code = codes.shift()) !== undefined;) {
    const layer = Math.floor(code / 10) % 2 ? "ink" : "paper";
    if (code === 0) {
      pen = {};
    } else if (code in SWITCHES) {
      pen = { ...pen, ...SWITCHES[code] };
    } else if (code === 38 || code === 48) {
      const colour = codes.shift() === 5 ? indexed(codes.shift() ?? 0) : rgb(codes.splice(0, 3));
      pen = { ...pen, [layer]: colour };
    } else if (/^(3|4|9|10)[0-7]$/.test(String(code))) {
      pen = { ...pen, [layer]: PALETTE[code % 10 + (code >= 90 ? 8 : 0)] };
    }
  }
  return pen;
}

/** Without colours, and without the marks of links.
 * @param {string} text */
export function plain(text) {
  return text.replace(/\x1b\[[0-9;]*m|\x02[^\x1f]*\x1f|\x03/g, "");
}

/** The pen is kept from one text to the next, as a terminal's is. */
export class Painter {
  /** @type {Pen} */
  pen = {};

  /** @param {string} text @returns {{text: string, pen: Pen}[]} */
  runs(text) {
    return text.split(/\x1b\[([0-9;]*)m/).flatMap((part, i) => {
      if (i % 2 === 0) return part ? [{ text: part, pen: this.pen }] : [];
      this.pen = changed(this.pen, part.split(";").map(Number));
      return [];
    });
  }
}

/** @param {string} text @param {Pen} pen */
export function painted(text, pen) {
  if (!Object.values(pen).some(Boolean)) return text;
  const span = document.createElement("span");
  span.textContent = text;
  span.style.color = (pen.reverse ? pen.paper || "var(--night)" : pen.ink) ?? "";
  span.style.backgroundColor = (pen.reverse ? pen.ink || "var(--text)" : pen.paper) ?? "";
  if (pen.bold) span.style.fontWeight = "bold";
  if (pen.faint) span.style.opacity = "0.7";
  if (pen.italic) span.style.fontStyle = "italic";
  if (pen.underline) span.style.textDecoration = "underline";
  return span;
}
