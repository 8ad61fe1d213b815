export { compare, gather, setBlock } from './block';
export { stepGenerations } from './generations';
export { setLimits, stepLarger } from './larger';
