// The one way to the many-state readers, so that the widget's bundle can load them on need.
export { readManyState } from './states/many-state.ts';
export { readRuleFile } from './states/rule-file.ts';
