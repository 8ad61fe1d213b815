import { LifeError, type LifeErrorCode } from '../engine/entries/widget.ts';

export interface LifeStateDetail {
  readonly generation: number;
  readonly population: number;
}

export interface LifeErrorDetail {
  readonly code: LifeErrorCode;
  readonly message: string;
}

export function emit(target: EventTarget, type: string, detail: LifeStateDetail | LifeErrorDetail): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Anything else is a fault in the widget itself, or the browser running out of memory. */
export function asLifeError(error: unknown): LifeError {
  return error instanceof LifeError ? error : new LifeError('bad-pattern', `The board could not be shown. ${error}`);
}
