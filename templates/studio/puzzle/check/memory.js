// What the check screen keeps across a reload, for as long as its tab is open.

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`check:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    // If the new one is too large, the old one must not come back in its place.
    sessionStorage.removeItem(`check:${name}`);
    sessionStorage.setItem(`check:${name}`, JSON.stringify(value));
  } catch {
    // The screen works without.
  }
}
