import { parseArgs } from 'node:util';
import { LifeError } from '../base/errors.ts';
import { didYouMean } from '../base/suggest.ts';
import { quoted } from '../base/wording.ts';
import { canonicalName } from '../outputs/aliases.ts';
import { FLAG_NAMES, flagOf } from './flags.ts';

export interface Given {
  /** Its own name, whatever the alias. */
  readonly name: string;
  /** Empty for a bare switch, as in a URL. */
  readonly value: string;
}

export interface Arguments {
  readonly flags: readonly Given[];
  readonly positionals: readonly string[];
}

const SHORT_FLAGS = { output: { type: 'string', short: 'o' }, help: { type: 'boolean', short: 'h' } } as const;

/** A mistake in how the command was typed. */
export function misuse(message: string): LifeError {
  return new LifeError('bad-option', message);
}

function unknownFlag(typed: string): LifeError {
  const near = didYouMean(typed, FLAG_NAMES).replace(/(?<=mean |, | or )(?=\w)/g, '--');
  const advice = /^--?[a-z][a-z-]*$/.test(typed)
    ? ' Try --help.'
    : ' A seed that starts with a minus goes after --seed.';
  return misuse(`There is no flag ${quoted(typed)}.${near || advice}`);
}

/** Reads what follows a command's name. */
export function readArguments(args: string[]): Arguments {
  // Flags may be in any case, or aliases, so parseArgs is told of those that were typed.
  const typed = args.flatMap((arg) => /^--([^=]+)/.exec(arg)?.[1] ?? []);
  const withValues = typed.filter((name) => flagOf(canonicalName(name))?.value);
  const options = {
    ...Object.fromEntries(withValues.map((name) => [name, { type: 'string' } as const])),
    ...SHORT_FLAGS,
  };
  // Strict parsing would refuse a value that starts with a minus.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const flags = tokens.flatMap((token): Given[] => {
    if (token.kind !== 'option') return [];
    const name = canonicalName(token.name);
    const flag = flagOf(name);
    if (!flag) throw unknownFlag(args[token.index].replace(/=.*/s, ''));
    const tookNextFlag = !token.inlineValue && /^(--[a-z]{2,}(=|$)|-[oh]$)/.test(token.value ?? '');
    if (flag.value && (token.value === undefined || tookNextFlag)) throw misuse(`${token.rawName} needs a value.`);
    return [{ name, value: token.value ?? '' }];
  });
  return { flags, positionals };
}

/** The value of one of the command line's own flags. */
export function flagValue({ flags }: Arguments, wanted: string): string | undefined {
  const values = new Set(flags.filter(({ name }) => name === wanted).map(({ value }) => value));
  if (values.size > 1) throw misuse(`--${wanted} is given twice, with different values. Give it once.`);
  return [...values][0];
}
