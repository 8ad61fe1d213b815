// The engine's messages advise as for a link: "Try edges=wrap", "Try /mc". A command line and a fence are written otherwise.
import { OPTION_NAMES } from './table.ts';

export interface AdviceSpelling {
  /** What goes before a value of this option, such as `--edges `. */
  option(name: string): string;
  /** What to call the route of this name, or undefined to leave it as it is. */
  route(name: string): string | undefined;
}

/** Text in quotes is the user's own, and is matched only to be passed over. */
const ADVICE = /"(?:[^"\\]|\\.)*"|(?<=^| )(?:(\w+)=(?=\w)|\/(\w+))/g;
const NAMES: readonly string[] = OPTION_NAMES;

/** `message` with its options and routes in another spelling. A seed is written alone. */
export function respellAdvice(message: string, spelling: AdviceSpelling): string {
  return message.replace(ADVICE, (found, option = '', route = '') => {
    if (option === 'seed') return '';
    if (NAMES.includes(option)) return spelling.option(option);
    return (route && spelling.route(route)) || found;
  });
}
