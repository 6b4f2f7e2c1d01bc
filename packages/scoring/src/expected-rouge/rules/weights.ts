/** How much each rule counts. These are set by measurement and by reading, and are not trained. */
export const WEIGHTS = {
  // Shares of the sentence's own worth.
  outcome: 0.2,
  partialRepeat: 0.3,
  offTopic: 0.6,
  question: 0.3,
  bareQuotation: 0.4,
  terse: 0.8,
  brokenOff: 0.3,
  hesitation: 0.03,
  // In typical sentences of a good summary.
  answer: 0.5,
  anyOutcome: 0.6,
  bareName: 0.25,
  opening: 0.2,
  lead: 0.6,
  part: 0.2,
  // In typical words of a good summary.
  wordPrice: 0.35,
  sentencePrice: 0.5,
};
