// The names beyond the few that the core knows.
export { findInCatalogue as read } from '../../engine/entries/widget.ts';
