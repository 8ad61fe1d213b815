import { LifeError } from '../base/errors.ts';
import { didYouMean } from '../base/suggest.ts';
import { quoted } from '../base/wording.ts';
import { OUTPUTS } from '../outputs/table.ts';
import { misuse, readArguments } from './arguments.ts';
import { type Command, PROGRAM } from './command.ts';
import { commandHelp, mainHelp } from './help.ts';
import { htmlCommand } from './html.ts';
import { playCommand } from './play/play.ts';
import { patternsCommand, routeCommand } from './routes.ts';
import { siteCommand } from './site.ts';
import { print, warn } from './streams.ts';

/** The build puts it in. */
declare const PACKAGE_VERSION: string;

const BAD_INPUT = 2;
const FAILURE = 1;

const COMMANDS: Readonly<Record<string, Command>> = {
  play: playCommand,
  ...Object.fromEntries(Object.entries(OUTPUTS).map(([name, output]) => [name, routeCommand(name, output)])),
  html: htmlCommand,
  site: siteCommand,
  patterns: patternsCommand,
};

function commandNamed(name: string): Command {
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name];
  const advice = didYouMean(name, Object.keys(COMMANDS)) || ` A command comes first, as in: ${PROGRAM} play glider`;
  throw misuse(`There is no command ${quoted(name)}.${advice}`);
}

/** The engine's advice names routes, as in "Try /mc." Here they are commands. Quoted text is the user's own. */
function inCommands(message: string): string {
  return message.replace(/"[^"]*"|(?<= )\/(\w+)/g, (found, name = '') =>
    Object.hasOwn(COMMANDS, name) ? `the ${name} command` : found,
  );
}

async function run([name = 'help', ...rest]: string[]): Promise<void> {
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

run(process.argv.slice(2)).catch((error: unknown) => {
  warn(inCommands(error instanceof Error ? error.message : String(error)));
  const isBadInput = error instanceof LifeError && error.code !== 'over-budget';
  process.exitCode = isBadInput ? BAD_INPUT : FAILURE;
});
