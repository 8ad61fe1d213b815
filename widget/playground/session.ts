import { type Style, styleOf } from '../../engine/entries/editor.ts';
import type { GameOfLifeElement } from '../element.ts';
import { Computer } from './compute/computer.ts';
import { bindAddress, stateOfAddress } from './model/address.ts';
import { centredOnBoard } from './model/centring.ts';
import { faultOfChange } from './model/reading.ts';
import type { Host } from './model/snippets.ts';
import { type State, withOption } from './model/state.ts';
import { Store } from './model/store.ts';
import { Pointer } from './pointer.ts';
import { Stage } from './stage.ts';

const BOARD_OPTIONS = ['edges', 'cols', 'rows'];
const DARK_SCHEME = matchMedia('(prefers-color-scheme: dark)');

/** One visit: the state, and what the page's panels share. */
export class Session {
  readonly host: Host;
  readonly store = new Store(stateOfAddress());
  readonly stage: Stage;
  readonly pointer: Pointer;
  readonly computer: Computer;
  /** The generation by which the pattern has shown all that it does, once that is known. */
  storyEnd: number | undefined;
  /** Each is called when there may be something new to show. */
  readonly views = new Set<() => void>();

  constructor(element: GameOfLifeElement, host: Host) {
    this.host = host;
    this.stage = new Stage(element, this.store);
    this.pointer = new Pointer(this.stage, this.refresh);
    this.computer = new Computer(new URL('assets/compute.js', host.root));
    bindAddress(this.store);
    this.store.subscribe(this.refresh);
    element.addEventListener('life-ready', this.refresh);
    element.addEventListener('life-error', this.refresh);
    DARK_SCHEME.addEventListener('change', this.refresh);
  }

  get state(): State {
    return this.store.state;
  }

  /** The page's own. Pictures are told it, since WebKit hides it from an image. */
  get scheme(): 'light' | 'dark' {
    return DARK_SCHEME.matches ? 'dark' : 'light';
  }

  /** The board's look, with all that the author has left unsaid filled in. */
  get style(): Style {
    const { theme = 'auto', color, bg, shape, show } = this.stage.bench.options;
    return styleOf({ theme: theme === 'auto' ? this.scheme : theme, color, bg, shape, show });
  }

  /** Sets or removes an option, unless that would spoil the figure: then it says why, and changes nothing. */
  setOption(name: string, value: string | undefined, burst?: string): string | undefined {
    const before = this.state.attributes;
    const next = withOption(this.state, name, value);
    const fault = faultOfChange(before, next.attributes, name);
    const centred = fault && BOARD_OPTIONS.includes(name) ? centredOnBoard(next.attributes) : undefined;
    if (fault && (!centred || faultOfChange(before, centred, name))) return fault.message;
    this.store.change({ ...next, attributes: centred ?? next.attributes }, { kind: 'option', burst });
    return undefined;
  }

  readonly refresh = (): void => {
    for (const view of this.views) view();
  };
}
