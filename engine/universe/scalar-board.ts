export { startPlainStepper as startScalarStepper } from './plain-board.ts';
