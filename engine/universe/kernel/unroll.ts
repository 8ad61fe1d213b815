// Writes the AssemblyScript whose loops must be spelled out, such as a generation of a block's eight vectors.

const VECTORS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Loads vector j and sums it sideways. */
function sums(j: number): string {
  return `
    const cells${j} = v128.load(block, ${j * 16});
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

function update(j: number, isLife: boolean): string {
  const toNear = j % 2 ? -1 : 1;
  const own = `cells${j}, beside1_${j}, beside2_${j}, ${digits(j)}`;
  return `
    v128.store(block, next(${isLife}, ${own}, ${digits(j + toNear)}, ${digits(j - toNear)}), ${j * 16});`;
}

function evolve(name: string, isLife: boolean): string {
  // Storing each result at once makes V8 keep this order. With all eight in locals it spills five times as much.
  const body = sums(7) + sums(0) + VECTORS.map((j) => (j < 6 ? sums(j + 1) : '') + update(j, isLife)).join('');
  return `
export function ${name}(end: usize): void {
  for (let block: usize = BLOCKS; block < end; block += BLOCK_BYTES) {${body}
  }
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
  return `import { ANSWER_AT, BLOCK_BYTES, BLOCKS, QUESTION_BYTES, QUESTIONS, TABLE_BYTES, TABLES } from '../layout';
import { carryOf, next } from './adders';
${evolve('evolveLife', true)}
${evolve('evolveAny', false)}
export function answerQuestions(end: usize, phase: i32): void {
  if (phase) ${answers('TABLES + TABLE_BYTES')} else ${answers('TABLES')}
}
`;
}
