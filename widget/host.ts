import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { Rect, Turn } from '../engine/entries/widget.ts';
import type { AttributeProperties } from './settings.ts';

/** As a layout's part is placed. */
export interface PlaceOptions {
  readonly x?: number | undefined;
  readonly y?: number | undefined;
  readonly turn?: readonly Turn[] | string | undefined;
  readonly gen?: number | undefined;
}

/** The element, as its parts see it. element.ts describes each member. */
export interface Host extends ReactiveElement, AttributeProperties {
  readonly generation: number;
  readonly population: number;
  readonly playing: boolean;
  readonly camera: Rect;
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  advance(generations?: number): Promise<void>;
  goTo(generation: number): Promise<boolean>;
  reset(): Promise<void>;
  get(x: number, y: number): number;
  undo(): boolean;
  redo(): boolean;
}

/** What every part of a board is given. */
export interface Hosted {
  readonly element: Host;
  /** Aborted when a newer build takes over the element. */
  readonly signal: AbortSignal;
  /** As the element's own, but it ends with `signal`. */
  addController(controller: ReactiveController): void;
}
