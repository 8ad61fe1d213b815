// The widget as a later deploy might have it: one more line changes the name of every chunk.
export { build } from '../../widget/served.ts';

globalThis.isNextBuild = true;
