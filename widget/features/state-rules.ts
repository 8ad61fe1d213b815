// The readers of many-state rules.
export { readManyState, readRuleFile } from '../../engine/entries/widget.ts';
