// The tables that need only be named. Their state numbers are Golly's.
import { nameKey } from '../../base/wording.ts';
import type { Family } from '../families/family.ts';
import type { Rule } from '../rule.ts';
import { readRuleFile } from './rule-file.ts';

/** A variable of each of the names, which are one letter long, that may be any of `states`. */
function variables(names: string, states: string): string {
  return [...names].map((name) => `var ${name}={${states}}`).join('\n');
}

const WIREWORLD = `@RULE WireWorld
Brian Silverman's wires: 1 is an electron's head, 2 its tail and 3 wire.
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
${variables('abcdefgh', '0,1,2,3')}
${variables('nopqrs', '0,2,3')}
1,a,b,c,d,e,f,g,h,2
2,a,b,c,d,e,f,g,h,3
# Wire beside one head or two becomes a head.
3,1,a,n,o,p,q,r,s,1
@COLORS
1 31 111 235
2 229 72 77
3 240 180 41`;

const LANGTONS_ANT = `@RULE Langtons-Ant
0 is white and 1 black. 2 to 5 are the ant on white, facing north, east, south and west; 6 to 9 are the same on black.
It turns right on white and left on black, flips its cell and steps forward. Ants that step onto one cell vanish.
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
# The cells that turn out white, and black.
var white={0,6,7,8,9}
var black={1,2,3,4,5}
# A neighbour to the north, east, south or west that steps in, and one that doesn't.
var N={3,9}
var E={4,6}
var S={5,7}
var W={2,8}
var n={0,1,2,4,5,6,7,8}
var e={0,1,2,3,5,7,8,9}
var s={0,1,2,3,4,6,8,9}
var w={0,1,3,4,5,6,7,9}
${variables('abcd', '0,1,2,3,4,5,6,7,8,9')}
white,n,e,S,w,2
white,n,e,s,W,3
white,N,e,s,w,4
white,n,E,s,w,5
black,n,e,S,w,6
black,n,e,s,W,7
black,N,e,s,w,8
black,n,E,s,w,9
white,a,b,c,d,0
black,a,b,c,d,1
@COLORS
${[2, 3, 4, 5, 6, 7, 8, 9].map((state) => `${state} 229 72 77`).join('\n')}`;

/** Life, in which a new cell takes the colour of most of its three parents. `ties` settles the other births. */
function colouredLife(name: string, colours: string, ties: string): string {
  return `@RULE ${name}
@TABLE
n_states:${colours.split(',').length + 1}
neighborhood:Moore
symmetries:permute
${variables('abc', colours)}
${variables('stuvwxyz', `0,${colours}`)}
0,a,a,b,0,0,0,0,0,a
${ties}
a,b,c,z,0,0,0,0,0,a
a,s,t,u,v,w,x,y,z,0
@COLORS
1 31 111 235
2 229 72 77
3 45 164 78
4 240 180 41`;
}

const FOURTH_COLOUR = ['0,2,3,4,0,0,0,0,0,1', '0,1,3,4,0,0,0,0,0,2', '0,1,2,4,0,0,0,0,0,3', '0,1,2,3,0,0,0,0,0,4'];

const EMBERS = `@RULE embers
Life in four levels. A cell is born at level 4, and where Life would kill it, it only loses a level.
A cell of level 4 is a spark: beside one, fewer than three neighbours are enough for a birth.
Six neighbours give a cell of level 1, or the board would set into stripes.
@TABLE
n_states:5
neighborhood:Moore
symmetries:permute
${variables('abcdef', '1,2,3,4')}
${variables('stuvwxyz', '0,1,2,3,4')}
0,a,b,c,0,0,0,0,0,4
0,4,z,0,0,0,0,0,0,4
0,a,b,c,d,e,f,0,0,1
a,b,c,z,0,0,0,0,0,a
4,s,t,u,v,w,x,y,z,3
3,s,t,u,v,w,x,y,z,2
2,s,t,u,v,w,x,y,z,1
1,s,t,u,v,w,x,y,z,0
@COLORS
1 155 233 168
2 64 196 99
3 48 161 78
4 33 110 57`;

const TEXTS: ReadonlyMap<string, string> = new Map([
  ['wireworld', WIREWORLD],
  ['langtonsant', LANGTONS_ANT],
  ['immigration', colouredLife('Immigration', '1,2', '')],
  ['quadlife', colouredLife('QuadLife', '1,2,3,4', FOURTH_COLOUR.join('\n'))],
  ['embers', EMBERS],
]);
/** Golly comes with these, so a file that names one need not carry it. */
const IN_GOLLY = ['wireworld', 'langtonsant'];

/** Whether a rule's name is enough to find its table again. */
export function isBuiltInTable({ text, definition }: Rule): boolean {
  return TEXTS.get(nameKey(text)) === definition?.trimEnd();
}

const rules = new Map<string, Rule>();

export const readBuiltInTable: Family = (name) => {
  const key = nameKey(name);
  const text = TEXTS.get(key);
  if (!text) return null;
  const rule = rules.get(key) ?? { ...readRuleFile(text), ...(IN_GOLLY.includes(key) && { definition: undefined }) };
  rules.set(key, rule);
  return rule;
};
