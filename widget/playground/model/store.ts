import { areSame, type State } from './state.ts';

const MOST_UNDO_STEPS = 200;
const BURST_MS = 1500;

export interface Change {
  /** `pattern` starts afresh, and is a page of its own for Back. `edit` leaves the camera where it is. */
  readonly kind: 'pattern' | 'edit' | 'option';
  /** Changes with the same name that come close together, like the letters of a word, are undone as one. */
  readonly burst?: string | undefined;
  /** Whether it goes over old ground, by Undo, Redo, Back or Forward. */
  readonly isRetraced?: boolean;
}

interface Step {
  readonly state: State;
  readonly kind: Change['kind'];
}

/** Holds the state, and every earlier one for Undo. */
export class Store {
  #state: State;
  readonly #past: Step[] = [];
  #future: Step[] = [];
  #burst: { readonly name: string | undefined; readonly at: number } | undefined;
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  subscribe(listener: (change: Change) => void): void {
    this.#listeners.add(listener);
  }

  change(state: State, change: Change): void {
    const last = this.#burst;
    const at = performance.now();
    const joinsLast = change.burst !== undefined && change.burst === last?.name && at - last.at < BURST_MS;
    if (!areSame(state.attributes, this.#state.attributes)) {
      if (!joinsLast) this.#past.push({ state: this.#state, kind: change.kind });
      if (this.#past.length > MOST_UNDO_STEPS) this.#past.shift();
      this.#future = [];
      this.#burst = { name: change.burst, at };
    }
    this.#set(state, change);
  }

  undo(): void {
    this.#retrace(this.#past, this.#future);
  }

  redo(): void {
    this.#retrace(this.#future, this.#past);
  }

  #retrace(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ state: this.#state, kind: step.kind });
    this.#burst = undefined;
    this.#set(step.state, { kind: step.kind, isRetraced: true });
  }

  #set(state: State, change: Change): void {
    this.#state = state;
    for (const listener of this.#listeners) listener(change);
  }
}
