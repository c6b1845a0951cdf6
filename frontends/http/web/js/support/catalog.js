// Reads a compiled gettext catalog (.mo).

const MAGIC = 0x950412de;

/**
 * @param {ArrayBuffer} bytes
 * @returns {Map<string, string>} the translations, by their English
 */
export function readCatalog(bytes) {
  const data = new DataView(bytes);
  const littleEndian = data.getUint32(0, true) === MAGIC;
  const decoder = new TextDecoder();
  const word = (/** @type {number} */ offset) => data.getUint32(offset, littleEndian);
  const text = (/** @type {number} */ entry) =>
    decoder.decode(new Uint8Array(bytes, word(entry + 4), word(entry)));

  const [count, originals, translations] = [word(8), word(12), word(16)];
  const catalog = new Map();
  for (let i = 0; i < count; i++) catalog.set(text(originals + 8 * i), text(translations + 8 * i));
  return catalog;
}
