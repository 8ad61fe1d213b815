// What a heading above a list of pairs says of their order.

const LONGEST_HEADING = 120;
/** `row,col` or `r c`, with nothing else after a label. */
const ONLY_NAMES = /(?:^|[#!:(])[\s"]*([a-z]+)[\s,;"]+([a-z]+)[\s,;:")]*$/i;
const ACROSS = /^(x|c|j|cols?|columns?)$/i;
const DOWN = /^(y|r|i|rows?|lines?)$/i;
/** Among other words, as in `row_index,col_index` or `posY, posX`, only names that mean nothing else. */
const ACROSS_AMONG_WORDS = /^(x|col|column)$/i;
const DOWN_AMONG_WORDS = /^(y|row)$/i;

export function firstColumnOf(line: string): 'x' | 'y' | undefined {
  if (line.length > LONGEST_HEADING) return undefined;
  const [, first = '', second = ''] = ONLY_NAMES.exec(line) ?? [];
  if (ACROSS.test(first) && DOWN.test(second)) return 'x';
  if (DOWN.test(first) && ACROSS.test(second)) return 'y';
  // A line with a number, such as `x = 3, y = 4`, is a size and not a heading.
  const words = /\d/.test(line) ? [] : line.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/);
  const across = words.findIndex((word) => ACROSS_AMONG_WORDS.test(word));
  const down = words.findIndex((word) => DOWN_AMONG_WORDS.test(word));
  if (across < 0 || down < 0) return undefined;
  return across < down ? 'x' : 'y';
}
