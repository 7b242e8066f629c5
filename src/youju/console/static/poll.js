// Asking the server what is new: soon after something has happened, then ever more rarely, and never while hidden.

const SOONEST = 2_000; // milliseconds
const WAITING = 15_000;
const IDLE = 60_000;

export class Poll {
  #signal;
  #source;
  #delay = SOONEST;
  #timer;

  /** `source` has `look()` and `expectsNews()`. The poll ends with `signal`. */
  constructor(signal, source) {
    this.#signal = signal;
    this.#source = source;
    document.addEventListener("visibilitychange", () => this.now(), { signal });
  }

  now() {
    this.#delay = SOONEST;
    this.#look();
  }

  async #look() {
    clearTimeout(this.#timer);
    if (this.#signal.aborted || document.hidden) return;
    try {
      await this.#source.look();
    } catch (error) {
      if (!this.#signal.aborted) console.warn(error); // nobody asked, and the next look makes up for it
    }
    clearTimeout(this.#timer); // two looks may have overlapped
    this.#timer = setTimeout(() => this.#look(), this.#source.expectsNews() ? this.#delay : IDLE);
    this.#delay = Math.min(this.#delay * 1.5, WAITING);
  }
}
