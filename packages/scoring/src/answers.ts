// What @theta/compress needs of the `answer` θ. As an entry of its own, it loads no other model.
export {
  type AnswerModel,
  answerChances,
  canAnswer,
  shippedAnswerModel,
} from './answers/chances.js';
export { answerFeatures } from './answers/features.js';
export { parentHeadings } from './answers/passages.js';
export { askRelevance, withRelevance } from './answers/relevance.js';
