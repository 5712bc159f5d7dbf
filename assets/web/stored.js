// What this browser remembers. One that refuses storage remembers until the page is closed.

/** @type {Map<string, string>} */
const inMemory = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return inMemory.get(key) ?? localStorage.getItem(key) ?? "";
  } catch (error) {
    console.warn(`${key} could not be read`, error);
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  inMemory.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    console.warn(`${key} could not be stored`, error);
  }
}
