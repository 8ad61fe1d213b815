import { LifeError, type LifeErrorCode } from '../engine/base/errors.ts';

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

/** What else can fail is fetching a part of the widget itself. */
export function asLifeError(error: unknown): LifeError {
  return error instanceof LifeError ? error : new LifeError('bad-pattern', `The board could not be loaded. ${error}`);
}
