// Writes the AssemblyScript whose loops must be spelled out, such as a generation of a block's eight vectors.
import { TILE_CORE, TILE_HALO } from './layout.ts';

const VECTORS = [0, 1, 2, 3, 4, 5, 6, 7];
/** The side of a leaf: no caller keeps fewer rows of a quartet. */
const FEWEST_QUARTET_ROWS = 16;

/** Loads vector j and sums it sideways. */
function sums(j: number): string {
  return `
    const cells${j} = v128.load(from, ${j * 16});
    const west${j} = i32x4.add(cells${j}, cells${j}), east${j} = i32x4.shr_u(cells${j}, 1);
    const beside1_${j} = v128.xor(west${j}, east${j}), beside2_${j} = v128.and(west${j}, east${j});
    const own1_${j} = v128.xor(beside1_${j}, cells${j}), own2_${j} = carryOf(beside1_${j}, beside2_${j}, cells${j});`;
}

/** Both digits of vector j's sums, where -1 and 8 are vectors 7 and 0 moved by a lane. */
function digits(j: number): string {
  const digit = (name: string): string => {
    if (j < 0) return `v128.shuffle<u32>(${name}7, ${name}7, 3, 0, 1, 2)`;
    return j > 7 ? `v128.shuffle<u32>(${name}0, ${name}0, 1, 2, 3, 0)` : name + j;
  };
  return `${digit('own1_')}, ${digit('own2_')}`;
}

/** The next generation of vector j, which is stored `nth`. Vectors pair up from the one that is stored first. */
function nextOf(j: number, nth: number, isLife: boolean, digitsOf: typeof digits): string {
  const toNear = nth % 2 ? -1 : 1;
  const own = `cells${j}, beside1_${j}, beside2_${j}, ${digitsOf(j)}`;
  return `next(${isLife}, ${own}, ${digitsOf(j + toNear)}, ${digitsOf(j - toNear)})`;
}

function evolve(name: string, isLife: boolean): string {
  // Storing each result at once makes V8 keep this order. With all eight in locals it spills five times as much.
  const step = (j: number): string => `${j < 6 ? sums(j + 1) : ''}
    v128.store(from, ${nextOf(j, j, isLife, digits)}, ${j * 16});`;
  const body = sums(7) + sums(0) + VECTORS.map(step).join('');
  return `
export function ${name}(end: usize): void {
  for (let from: usize = BLOCKS; from < end; from += BLOCK_BYTES) {${body}
  }
}`;
}

/** A generation of a quartet: see assembly/quartet.ts. It writes an even number of `rows`, from two more. */
function evolveQuartet(): string {
  const step = (row: number): string => {
    const exit = row >= FEWEST_QUARTET_ROWS && row % 2 === 0 ? `\n    if (rows === ${row}) return;` : '';
    return `${exit}${sums(row + 2)}
    v128.store(QUARTET_ROWS, ${nextOf(row + 1, row, true, (j) => `own1_${j}, own2_${j}`)}, ${row * 16});`;
  };
  const rows = Array.from({ length: TILE_CORE + 2 * TILE_HALO - 2 }, (_, row) => step(row));
  return `
export function evolveLifeQuartet(from: usize, rows: i32): void {${sums(0)}${sums(1)}${rows.join('')}
}`;
}

/** Answers the questions of assembly/lookup.ts. With every offset a constant, a look-up is two loads and a store. */
function answers(table: string): string {
  const lookUp = (at: number): string => `
    store<u8>(answer, load<u8>(load<u16>(question, ${2 * at}), ${table}), ${at});`;
  return `for (let question: usize = QUESTIONS; question < end; question += QUESTION_BYTES) {
    const answer = load<usize>(question, ANSWER_AT);${Array.from({ length: 16 }, (_, at) => lookUp(at)).join('')}
  }`;
}

export function unrolledSource(): string {
  return `import { ANSWER_AT, BLOCK_BYTES, BLOCKS, QUARTET_ROWS, QUESTION_BYTES, QUESTIONS, TABLE_BYTES, TABLES } from '../layout';
import { carryOf, next } from './adders';
${evolve('evolveLife', true)}
${evolve('evolveAny', false)}
${evolveQuartet()}
export function answerQuestions(end: usize, phase: i32): void {
  if (phase) ${answers('TABLES + TABLE_BYTES')} else ${answers('TABLES')}
}
`;
}
