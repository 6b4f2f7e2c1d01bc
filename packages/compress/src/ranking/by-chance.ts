import { type Packing, withNeeds } from '../pack.js';
import { contentOf } from '../parts/part.js';

/** At 1 this would be the knapsack's greedy rule, which wastes the last of a small budget. */
const COST_EXPONENT = 0.7;

/** The content, by falling chance for its cost. A title or heading is part of that cost. */
export function orderByChance({ parts, estimates }: Packing, chances: Float64Array): number[] {
  const content = contentOf(parts);
  const priorities = new Float64Array(parts.length);
  for (const place of content) {
    const cost = withNeeds(parts, [place]).reduce((sum, part) => sum + estimates[part], 0);
    priorities[place] = chances[place] / (cost || 1) ** COST_EXPONENT;
  }
  return content.sort((a, b) => priorities[b] - priorities[a]);
}
