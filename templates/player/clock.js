/** 4:05, or 1:04:05. @param {number} milliseconds */
export function timeText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** Measures the time for which the page is in view. It is read every second. */
export class Stopwatch {
  last = performance.now();
  running = !document.hidden;

  /** The milliseconds that count since the last lap. */
  lap() {
    const now = performance.now();
    // A longer silence means that the device slept without saying so.
    const counted = this.running ? Math.min(Math.round(now - this.last), 5000) : 0;
    this.last = now;
    this.running = !document.hidden;
    return counted;
  }
}
