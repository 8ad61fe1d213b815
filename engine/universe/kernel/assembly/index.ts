export { setCounts } from './adders';
export { addBorderCell, boardCells, clearBoard, layOutBoard, rowBytes, runBoard, startBoard, stripRows } from './board';
export { collectNodes, pinStack } from './collection';
export { seedHashes } from './hash';
export { fuel, setStepLimits, stepNode } from './hashlife';
export { buildTable } from './lookup';
export { reserve } from './memory';
export { clearNodes, internBranch, internLeaf, nodesEnd, resizeNodes } from './nodes';
export { setCircuit, setPhase, useOwnCircuit } from './rule';
export { repeatShare } from './sightings';
export {
  clearPool,
  countTileCells,
  creationCount,
  currentBank,
  hasPoolFilled,
  openPool,
  poolEnd,
  toggleRows,
} from './tile-pool';
export { runTiles, visitCount } from './tiles';
