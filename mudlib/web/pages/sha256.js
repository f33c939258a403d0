// SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Browsers withhold crypto.subtle from plain HTTP.

/** @type {bigint[]} */
const primes = [];
for (let n = 2n; primes.length < 64; n++) {
  if (primes.every((prime) => n % prime)) primes.push(n);
}

/** The first 32 bits of a root's fraction, exactly.
 * @param {bigint} prime @param {bigint} degree */
function rootBits(prime, degree) {
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) {
    if ((root | bit) ** degree <= prime << (32n * degree)) root |= bit;
  }
  return Number(root & 0xffffffffn);
}

const INITIAL = primes.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUND_CONSTANTS = primes.map((prime) => rootBits(prime, 3n));
const BLOCK = 64;

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  const view = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  view.setBigUint64(padded.length - 8, BigInt(message.length) * 8n);

  const state = Uint32Array.from(INITIAL);
  const words = new Uint32Array(64);
  for (let start = 0; start < padded.length; start += BLOCK) {
    for (let i = 0; i < 16; i++) words[i] = view.getUint32(start + 4 * i);
    for (let i = 16; i < 64; i++) {
      const x = words[i - 15];
      const y = words[i - 2];
      words[i] = words[i - 16] + (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) +
        words[i - 7] + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
    }
    let [a, b, c, d, e, f, g, h] = state;
    for (let i = 0; i < 64; i++) {
      const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) +
        ROUND_CONSTANTS[i] + words[i];
      const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
    }
    [a, b, c, d, e, f, g, h].forEach((word, i) => { state[i] += word; });
  }
  const digest = new DataView(new ArrayBuffer(32));
  state.forEach((word, i) => digest.setUint32(4 * i, word));
  return new Uint8Array(digest.buffer);
}

/** @param {Uint8Array} key of at most 64 bytes @param {Uint8Array} message */
export function hmac(key, message) {
  /** @param {number} pad @param {Uint8Array} text */
  const keyed = (pad, text) => {
    const bytes = new Uint8Array(BLOCK + text.length);
    for (let i = 0; i < BLOCK; i++) bytes[i] = (key[i] ?? 0) ^ pad;
    bytes.set(text, BLOCK);
    return sha256(bytes);
  };
  return keyed(0x5c, keyed(0x36, message));
}
