// A file's LifeViewer script, as options under the author's own.
import { type Style, type World, withScript } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { newBudget } from '../budget.ts';
import { prefersStillness } from '../controllers/surroundings.ts';

const MOST_READING_WORK = 1e8;

export function attach(board: Board): void {
  const { element } = board;
  // Asked now, since `paused` is reflected once a script has set it.
  const setsPaused = !element.paused && !element.hasAttribute('paused');
  const setsControls = !element.controls && !element.hasAttribute('controls');
  let scriptColors: Style['scriptColors'];
  board.renderer.restyles.add((style) => ({ ...style, scriptColors }));
  let obeyed: World | undefined;
  board.optionSteps.script = () => {
    const { world } = board.loading;
    scriptColors = undefined;
    if (!element.script || !world) return;
    const { options, ignored } = withScript(world, board.options, 'live', newBudget(MOST_READING_WORK));
    board.options = options;
    scriptColors = options.scriptColors;
    if (obeyed === world) return;
    obeyed = world;
    if (setsPaused) element.paused = !!options.paused || prefersStillness();
    if (setsControls) element.controls = !!options.controls;
    if (ignored.length) console.warn(`<game-of-life> skipped these script commands: ${ignored.join(', ')}.`);
  };
}
