import type { Arguments } from './arguments.ts';

export const PROGRAM = 'game-of-life-edge';

export interface Command {
  readonly summary: string;
  /** What it takes that is not a flag, as the help shows it. */
  readonly operand?: 'SEED' | 'DIR';
  /** The flags that apply, in the help's order. */
  readonly flags: readonly string[];
  /** More for its help page. */
  readonly notes?: string;
  run(args: Arguments): Promise<void>;
}
