import type { Point } from '../../../engine/entries/editor.ts';
import type { Workbench } from '../../workbench.ts';

/** Actions by key: `f`, `enter`, `space`, `shift+arrowleft` or `ctrl+z`, where `ctrl` is also the Command key. */
export type Keymap = Readonly<Record<string, (() => void) | undefined>>;

const ARROWS = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

export function arrowKeys(move: (direction: Point) => void, prefix = ''): Keymap {
  return Object.fromEntries(Object.entries(ARROWS).map(([key, direction]) => [prefix + key, () => move(direction)]));
}

export function nameOfKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isCommand = ctrlKey || metaKey;
  // Alone, Shift only chooses the character: F is f, and + needs it on most keyboards.
  const isShifted = shiftKey && (isCommand || key.length > 1);
  return `${isCommand ? 'ctrl+' : ''}${isShifted ? 'shift+' : ''}${key === ' ' ? 'space' : key.toLowerCase()}`;
}

/** Whether the focused button or menu has its own use for the key. */
function belongsToTarget(target: EventTarget | null, name: string): boolean {
  const presses = name === 'enter' || name === 'space';
  if (target instanceof HTMLSelectElement) return presses || name in ARROWS;
  return target instanceof HTMLButtonElement && presses;
}

/** Hears keys wherever the focus is in the element, so that they go on working after a click on a button. */
export class Keys {
  /** Asked in order at each key press. */
  readonly keymaps: (() => Keymap)[] = [];

  constructor({ shell }: Workbench) {
    shell.frame.addEventListener('keydown', (event) => {
      const name = nameOfKey(event);
      if (event.altKey || belongsToTarget(event.target, name)) return;
      const action = this.keymaps.map((keymap) => keymap()[name]).find(Boolean);
      if (!action) return;
      event.preventDefault();
      action();
    });
  }
}
