import { callouts, calloutsAt } from '../../../engine/entries/widget.ts';
import type { Board } from '../../board.ts';
import { decorate } from '../decoration.ts';

const ID = 'callouts';

/** Draws a board's callouts, and says their words to a screen reader. */
export function attachCallouts(board: Board): void {
  const { canvas } = board.shell;
  const words = Object.assign(document.createElement('p'), { id: ID, hidden: true });
  canvas.after(words);
  decorate(board, (draft, scene, budget) =>
    callouts(draft, { ...scene, callouts: calloutsAt(board.options.callouts ?? [], scene.generation) }, budget),
  );
  board.addController({
    hostUpdated: () => {
      const texts = [
        ...(board.options.callouts ?? []).map(({ text }) => text),
        ...(board.options.tour ?? []).map(({ caption }) => caption),
      ];
      // This takes the place of the canvas's own description, which is where the tools name their keys.
      const description = [...new Set(texts), canvas.getAttribute('aria-description')].filter(Boolean).join('. ');
      if (words.textContent !== description) words.textContent = description;
    },
  });
  canvas.setAttribute('aria-describedby', ID);
}
