// The bar of a long jump or a slow file, and the looks of an error.
import type { Board } from '../board.ts';
import { noticeStyles } from './notice-styles.ts';

export function attach(board: Board): void {
  const { shell } = board;
  const bar = document.createElement('progress');
  shell.addStyles(noticeStyles);
  board.addController({
    hostUpdated: () => {
      const { progress } = board.playback;
      bar.setAttribute('aria-label', progress === undefined ? 'Loading' : 'Computing');
      if (progress === undefined) bar.removeAttribute('value');
      else bar.value = progress;
      if (board.error || (board.player && progress === undefined)) bar.remove();
      else if (!bar.parentNode) shell.stage.append(bar);
    },
  });
}
