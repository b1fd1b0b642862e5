// Slow requests, of which only the latest is wanted.
import { request } from "../shell/server.js";

/** @import { Query } from "../shell/server.js" */

/** Each request ends the one before it, in the program as well as on the page. */
export class Lane {
  #name = crypto.randomUUID();
  /** @type {AbortController | null} */
  #waiting = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.cancel());
    addEventListener("pagehide", () => this.cancel(), { signal });
  }

  /**
   * Throws Refusal, or an AbortError if it is overtaken or cancelled.
   * @param {string} route
   * @param {Query} query
   * @param {BodyInit} [body]
   */
  async blob(route, query, body) {
    this.#waiting?.abort();
    const own = (this.#waiting = new AbortController());
    const options = { signal: own.signal, body, method: body === undefined ? "GET" : "POST" };
    const once = async () => (await request(route, { ...query, lane: this.#name }, options)).blob();
    // An earlier request may have arrived later, and cancelled this one.
    const answer = once().catch((error) => (error?.status === 499 ? once() : Promise.reject(error)));
    await answer.catch(() => {});
    if (this.#waiting === own) this.#waiting = null;
    own.signal.throwIfAborted();
    return answer;
  }

  /**
   * @param {string} route
   * @param {Query} query
   * @param {BodyInit} [body]
   * @returns {Promise<any>}
   */
  async json(route, query, body) {
    return JSON.parse(await (await this.blob(route, query, body)).text());
  }

  cancel() {
    if (!this.#waiting) return;
    this.#waiting.abort();
    request("stop", { lane: this.#name }, { method: "POST", body: "{}", keepalive: true }).catch(() => {});
  }
}

/** @param {unknown} error */
export const wasDropped = (error) => error instanceof DOMException && error.name === "AbortError";
