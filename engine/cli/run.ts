// Picks the command, and turns its failure into a message and an exit status.
import { LifeError } from '../base/errors.ts';
import { didYouMean } from '../base/suggest.ts';
import { quoted } from '../base/wording.ts';
import { type AdviceSpelling, respellAdvice } from '../options/advice.ts';
import { OUTPUTS } from '../outputs/table.ts';
import { misuse, readArguments } from './arguments.ts';
import { type Command, commandHelp, mainHelp, PROGRAM } from './command.ts';
import { htmlCommand } from './html.ts';
import { outputCommand, patternsCommand } from './outputs.ts';
import { playCommand } from './play/play.ts';
import { siteCommand } from './site.ts';
import { print, warn } from './streams.ts';

/** The build replaces this with package.json's version. */
declare const PACKAGE_VERSION: string;

const BAD_INPUT = 2;
const FAILURE = 1;

const COMMANDS: Readonly<Record<string, Command>> = {
  play: playCommand,
  ...Object.fromEntries(Object.entries(OUTPUTS).map(([name, output]) => [name, outputCommand(name, output)])),
  html: htmlCommand,
  site: siteCommand,
  patterns: patternsCommand,
};

function commandNamed(name: string): Command {
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name];
  const advice = didYouMean(name, Object.keys(COMMANDS)) || ` A command comes first, as in: ${PROGRAM} play glider`;
  throw misuse(`There is no command ${quoted(name)}.${advice}`);
}

const AS_ARGUMENTS: AdviceSpelling = {
  option: (name) => `--${name} `,
  route: (name) => (Object.hasOwn(COMMANDS, name) ? `the ${name} command` : undefined),
};

async function dispatch([name = 'help', ...rest]: string[]): Promise<void> {
  if (['--version', '-v', '-V'].includes(name)) return print(`${PACKAGE_VERSION}\n`);
  if (['help', '--help', '-h'].includes(name))
    return print(rest.length ? commandHelp(rest[0], commandNamed(rest[0])) : mainHelp(COMMANDS));
  const command = commandNamed(name);
  const args = readArguments(rest);
  const given = new Set(args.flags.map((flag) => flag.name));
  if (given.has('help')) return print(commandHelp(name, command));
  if (!command.operand && args.positionals.length) throw misuse(`${name} takes no seed.`);
  // A route ignores these too. A person at a prompt would rather know.
  for (const flag of given) if (!command.flags.includes(flag)) warn(`--${flag} does not apply to ${name}.`);
  return command.run(args);
}

/** Runs the command that `argv` names, and returns the exit status. */
export async function run(argv: string[]): Promise<number> {
  try {
    await dispatch(argv);
    return 0;
  } catch (error) {
    warn(respellAdvice(error instanceof Error ? error.message : String(error), AS_ARGUMENTS));
    return error instanceof LifeError && error.code !== 'over-budget' ? BAD_INPUT : FAILURE;
  }
}
