export {
  createDecoder,
  type DecodeOptions,
  decode,
  decodeMarkup,
  unixLines,
} from './encoding/decode.js';
export {
  binaryFormatOf,
  extensionOf,
  firstTag,
  MARKUPS,
  type Markup,
  markupOf,
  startOf,
} from './formats.js';
export { documentLimits, tooDeep, tooLarge, tooMany } from './limits.js';
export {
  type ParsedDocument,
  type ParseOptions,
  parseDocument,
  parseDocuments,
} from './parse-document.js';
