/** @deprecated Import these from engine/outputs/links.ts. */
export {
  type Attributes,
  attributeMarkup,
  attributesOf,
  forImage,
  iframeMarkup,
  queryOf,
} from '../../engine/outputs/links.ts';
