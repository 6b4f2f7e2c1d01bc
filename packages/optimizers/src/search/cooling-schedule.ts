import type { Search } from './search.js';

/** The scale of the objective is the mean of this many losses. */
const SAMPLES = 200;

/**
 * The Metropolis rule, cooling over the present stage. Temperatures are shares of the loss that a
 * typical move brings, so they suit an objective of any scale.
 */
export class CoolingSchedule {
  #losses = 0;
  #meanLoss = 0;
  #temperature = 0;

  constructor(
    private readonly search: Search,
    private readonly hot: number,
    private readonly cold: number,
  ) {}

  accepts(gain: number): boolean {
    if (gain >= 0) return true;
    if (++this.#losses <= SAMPLES) this.#meanLoss -= (gain + this.#meanLoss) / this.#losses;
    if (this.#losses % 32 === 0) {
      const share = this.hot * (this.cold / this.hot) ** this.search.stopping.progress;
      this.#temperature = share * this.#meanLoss;
    }
    // Most moves are hopeless, and need no exponential to tell.
    if (gain < -10 * this.#temperature) return false;
    return this.search.random.next() < Math.exp(gain / this.#temperature);
  }
}
