interface Exported<T> {
  readonly value: T;
}

/** What assembly/index.ts exports. The functions are described where they are written. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserve(end: number): number;
  seedHashes(seed: number): void;
  setCircuit(id: number, phaseCount: number): void;
  useOwnCircuit(): void;
  setPhase(phase: number): void;
  setCounts(birth: number, survival: number): void;
  buildTable(phase: number): void;

  visitCount(): number;
  creationCount(): number;
  repeatShare(): number;
  hasPoolFilled(): number;
  openPool(limitBytes: number): void;
  clearPool(): void;
  poolEnd(): number;
  currentBank(): number;
  toggleRows(left: number, top: number, height: number): void;
  runTiles(generations: number, mostVisits: number): number;
  countTileCells(): number;

  readonly nodesEnd: Exported<number>;
  readonly fuel: Exported<bigint>;
  clearNodes(): void;
  resizeNodes(capacity: number, slots: number): void;
  internBranch(nw: number, ne: number, sw: number, se: number): number;
  internLeaf(at: number): number;
  pinStack(end: number): void;
  collectNodes(root: number, mostKept: number): number;
  setStepLimits(work: number, blockWork: number, branchWork: number, lastNode: number, batchNodes: number): void;
  stepNode(node: number, level: number, span: number): number;

  readonly rowBytes: Exported<number>;
  readonly stripRows: Exported<number>;
  layOutBoard(cols: number, rows: number, isTorus: boolean, borderCount: number): number;
  addBorderCell(x: number, y: number, homeX: number, homeY: number): void;
  clearBoard(): void;
  startBoard(): void;
  boardCells(): number;
  runBoard(generations: number): void;
}
