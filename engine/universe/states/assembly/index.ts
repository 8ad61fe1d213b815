export { setCounts } from '../../kernel/assembly/adders';
export { compare, gather, setBlock } from './block';
export { stepGenerations } from './generations';
export { stepLarger } from './larger';
export { setLargerRule } from './larger-rule';
export { stepNibbleBlocks, stepShuffled } from './shuffles';
export { stepSliced } from './sliced';
export { stepTree, stepTreeBlock } from './tree';
