// Kept apart from the cells, which the widget carries. A test holds these to what analysis finds.

import { catalogueId } from './catalogue.ts';
import { CATALOGUE } from './catalogue-cells.ts';

const FACTS: Readonly<Record<string, readonly [kind: string, apgcode?: string]>> = {
  block: ['still-life', 'xs4_33'],
  beehive: ['still-life', 'xs6_696'],
  loaf: ['still-life', 'xs7_2596'],
  boat: ['still-life', 'xs5_253'],
  ship: ['still-life', 'xs6_356'],
  tub: ['still-life', 'xs4_252'],
  pond: ['still-life', 'xs8_6996'],
  'long-boat': ['still-life', 'xs7_25ac'],
  barge: ['still-life', 'xs6_25a4'],
  mango: ['still-life', 'xs8_69ic'],
  'eater-1': ['still-life', 'xs7_178c'],
  snake: ['still-life', 'xs6_bd'],
  'aircraft-carrier': ['still-life', 'xs6_39c'],
  blinker: ['oscillator', 'xp2_7'],
  toad: ['oscillator', 'xp2_7e'],
  beacon: ['oscillator', 'xp2_318c'],
  clock: ['oscillator', 'xp2_2a54'],
  'phoenix-1': ['oscillator', 'xp2_882030kgz010602'],
  pulsar: ['oscillator', 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'],
  caterer: ['oscillator', 'xp3_4hh186z07'],
  mold: ['oscillator', 'xp4_37bkic'],
  pinwheel: ['oscillator', 'xp4_gg0g88bbgz11078c9a7066zy033'],
  'octagon-2': ['oscillator', 'xp5_idiidiz01w1'],
  fumarole: ['oscillator', 'xp5_3pmwmp3zx11'],
  unix: ['oscillator', 'xp6_ccb7w66z066'],
  'figure-eight': ['oscillator', 'xp8_gk2gb3z11'],
  'koks-galaxy': ['oscillator', 'xp8_4b23021eaz57840c4d2'],
  tumbler: ['oscillator', 'xp14_j9d0d9j'],
  pentadecathlon: ['oscillator', 'xp15_4r4z4r4'],
  'queen-bee-shuttle': ['oscillator', 'xp30_w33z8kqrqk8zzzw33'],
  'twin-bees-shuttle': ['oscillator', 'xp46_033y133zzzckgsxsgkczz0cc'],
  glider: ['spaceship', 'xq4_153'],
  'lightweight-spaceship': ['spaceship', 'xq4_6frc'],
  'middleweight-spaceship': ['spaceship', 'xq4_27dee6'],
  'heavyweight-spaceship': ['spaceship', 'xq4_27deee6'],
  loafer: ['spaceship', 'xq7_3nw17862z6952'],
  copperhead: ['spaceship', 'xq10_o5995ozes88sezw33'],
  weekender: ['spaceship', 'xq7_7dfxg88gxfd7zw123u2222u321'],
  spider: ['spaceship', 'xq5_ug1hmgc865da808ad568cgmh1guz124w6yb6w421'],
  dart: ['spaceship', 'xq3_mhqkzarahh0heezdhb5'],
  'canada-goose': ['spaceship', 'xq4_3518ow8c4624zwgc2e0kt288zw33'],
  crab: ['spaceship', 'xq4_go217z1b6koox84szy323'],
  'schick-engine': ['spaceship', 'xq12_fh1i0i1hfzw8sms8zxfjf'],
  'coe-ship': ['spaceship', 'xq16_gcbgzvgg826frc'],
  'sir-robin': [
    'spaceship',
    'xq6_yyocxukcy6gocs20h0a38bac2qq73uszyjo4w8y0e4mo0vu0o606s6444u08clav0h03g440qq1333333x11zy9ecec2ik032i210sw3f0hy011w70401011033547442zy0emj896he1e1kif6q2gc50ew9qb30dzgo403gg066m32w11z34407q441n6zy311',
  ],
  'gosper-glider-gun': ['gun'],
  'simkin-glider-gun': ['gun'],
  'new-gun-1': ['gun'],
  'r-pentomino': ['methuselah'],
  acorn: ['methuselah'],
  'die-hard': ['methuselah'],
  'b-heptomino': ['methuselah'],
  'pi-heptomino': ['methuselah'],
  herschel: ['methuselah'],
  century: ['methuselah'],
  thunderbird: ['methuselah'],
  'switch-engine': ['methuselah'],
  rabbits: ['methuselah'],
  bunnies: ['methuselah'],
  lidka: ['methuselah'],
  'puffer-1': ['puffer'],
  'puffer-2': ['puffer'],
  'blinker-puffer-1': ['puffer'],
  'space-rake': ['rake'],
  '10-cell-infinite-growth': ['infinite-growth'],
  '5x5-infinite-growth': ['infinite-growth'],
  'unidimensional-infinite-growth': ['infinite-growth'],
  max: ['spacefiller'],
};

export interface CatalogueEntry {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  /** The cells, in share form. */
  readonly seed: string;
  readonly aliases: readonly string[];
  readonly apgcode: string | undefined;
}

let entries: readonly CatalogueEntry[] | undefined;

export function catalogueEntries(): readonly CatalogueEntry[] {
  entries ??= CATALOGUE.map(([name, seed, ...aliases]) => {
    const id = catalogueId(name);
    const [kind, apgcode] = FACTS[id];
    return { id, name, kind, seed, aliases, apgcode };
  });
  return entries;
}
