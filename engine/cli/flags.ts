// The flags that a command can take: the option table's, and a few of the command line's own.
import { about } from '#options';
import { ELEMENT_OPTIONS } from '../options/element-options.ts';
import type { OptionSpec, OptionSpecs } from '../options/spec.ts';
import { OPTIONS } from '../options/table.ts';

export interface Flag {
  readonly description: string;
  /** What the help shows for its value. A flag with none is a switch. */
  readonly value?: string | undefined;
  readonly short?: string;
}

export const SPECS: OptionSpecs = { ...OPTIONS, ...ELEMENT_OPTIONS };

const OWN_FLAGS: Readonly<Record<string, Flag>> = {
  seed: { value: 'SEED', description: 'Another way to give the seed, for one that starts with a minus.' },
  output: { short: 'o', value: 'FILE', description: 'Where to write, in place of standard output.' },
  budget: { value: 'N', description: 'The most work to do, in units of about a nanosecond. Default: no limit.' },
  memory: { value: 'N', description: 'The most memory to use, in MiB. Default: 2048.' },
  force: { description: 'Replaces an index.html that is not a playground.' },
  help: { short: 'h', description: 'Shows this help.' },
};

export const FLAG_NAMES = Object.keys({ ...SPECS, ...OWN_FLAGS });

function placeholderOf(name: string, { parse: { schema } }: OptionSpec): string | undefined {
  if (schema?.type === 'boolean') return undefined;
  return schema?.type === 'integer' || schema?.type === 'number' ? 'N' : name.toUpperCase();
}

function flagOfOption(name: string, spec: OptionSpec): Flag {
  const { description, example } = about[name];
  const choices = spec.parse.schema?.enum;
  const sentences = [
    description,
    name === 'rule' && 'It may be a .rule file.',
    choices && `One of ${choices.join(', ')}.`,
    spec.parse.words && `Any of ${spec.parse.words.join(', ')}.`,
    spec.default !== undefined && `Default: ${spec.default}.`,
    example && `Example: ${/^[\w,./-]+$/.test(example) ? example : `'${example}'`}`,
  ];
  return { value: placeholderOf(name, spec), description: sentences.filter(Boolean).join(' ') };
}

export function flagOf(name: string): Flag | undefined {
  if (Object.hasOwn(OWN_FLAGS, name)) return OWN_FLAGS[name];
  return Object.hasOwn(SPECS, name) ? flagOfOption(name, SPECS[name]) : undefined;
}
