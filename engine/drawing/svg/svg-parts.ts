export { escapeMarkup } from './markup.ts';
