import { GameOfLifeElement } from './element.ts';
import type { LifeErrorDetail, LifeStateDetail } from './events.ts';

export type { GameOfLifeElement, LifeErrorDetail, LifeStateDetail };

// A page may well load the script twice.
if (!customElements.get('game-of-life')) customElements.define('game-of-life', GameOfLifeElement);

declare global {
  interface HTMLElementTagNameMap {
    'game-of-life': GameOfLifeElement;
  }

  interface GlobalEventHandlersEventMap {
    'life-ready': CustomEvent<LifeStateDetail>;
    'life-step': CustomEvent<LifeStateDetail>;
    'life-edit': CustomEvent<LifeStateDetail>;
    'life-end': CustomEvent<LifeStateDetail>;
    'life-error': CustomEvent<LifeErrorDetail>;
  }
}
