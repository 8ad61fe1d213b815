// All that the Worker uses of the engine.

export { ANALYSIS_KINDS } from '../analysis/analysis.ts';
export { Budget } from '../base/budget.ts';
export { badOption, type Fault, LifeError } from '../base/errors.ts';
export { checkLimit, MAX_FILE_BYTES, MAX_JSON_BYTES } from '../base/limits.ts';
export * as PRICES from '../base/prices/outputs.ts';
export { didYouMean } from '../base/suggest.ts';
export { wholeNumber, wholeNumberOf } from '../base/values.ts';
export { quoted } from '../base/wording.ts';
export { openFile } from '../formats/bytes.ts';
export { isCalendarAnswer } from '../formats/calendar.ts';
export { discard } from '../formats/discard.ts';
export { isSeedObject, parseJson } from '../formats/json.ts';
export { patterns } from '../library/patterns.ts';
export { type FigureTexts, readFrontMatter } from '../options/front-matter.ts';
export type { OptionSpec } from '../options/spec.ts';
export { type JsonField, OPTION_NAMES, OPTIONS, unknownOption } from '../options/table.ts';
export { groundCss } from '../outputs/ground.ts';
export {
  type Attributes,
  attributeMarkup,
  attributesOf,
  DEFAULT_SEED,
  EMBED_SIZE,
  forImage,
  iframeMarkup,
  pageQueryOf,
  queryEntries,
  queryOf,
} from '../outputs/links.ts';
export { type Bytes, bytesOf, MEDIA_TYPES, type Output, SERVICE_LIMITS } from '../outputs/output.ts';
export { errorPicture } from '../outputs/pictures.ts';
export { answer, isParameterName, type OutputRequest, type Parameter, parseRequest } from '../outputs/request.ts';
export { isOutputName, OUTPUTS } from '../outputs/table.ts';
export { escapeMarkup } from '../picture/svg/markup.ts';
export { findInCatalogue } from '../seeds/catalogue.ts';
export { SEED_EXAMPLE } from '../seeds/read-seed.ts';
export { reseedHashes } from '../universe/arena.ts';
