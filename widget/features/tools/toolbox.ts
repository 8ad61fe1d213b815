import { render, type TemplateResult } from 'lit';
import type { Workbench } from '../../workbench.ts';
import { FullScreen } from './full-screen.ts';
import { Gestures } from './gestures.ts';
import { Keys } from './keys.ts';
import { Navigation } from './navigation.ts';
import { Status } from './status.ts';
import { toolStyles } from './tool-styles.ts';

const PLAYBACK_KEYS = 'Arrow keys pan, plus and minus zoom, and Space plays.';
const EDITING_KEYS = 'Arrow keys move, Enter draws or erases, and P plays.';

const toolboxes = new WeakMap<Workbench, Toolbox>();

/** What `controls` and `editable` share on one element. Either may load first, or alone. */
export class Toolbox {
  readonly bench: Workbench;
  readonly navigation: Navigation;
  readonly gestures: Gestures;
  readonly keys: Keys;
  readonly status: Status;
  readonly fullScreen: FullScreen;
  readonly #rows = { playback: document.createElement('div'), editing: document.createElement('div') };

  static of(bench: Workbench): Toolbox {
    const toolbox = toolboxes.get(bench) ?? new Toolbox(bench);
    toolboxes.set(bench, toolbox);
    return toolbox;
  }

  private constructor(bench: Workbench) {
    this.bench = bench;
    this.navigation = new Navigation(bench);
    this.gestures = new Gestures(bench, this.navigation);
    this.keys = new Keys(bench);
    this.status = new Status(bench);
    this.fullScreen = new FullScreen(bench);
    this.keys.keymaps.push(() => ({ p: bench.togglePlay, ...this.fullScreen.keymap }));
    bench.shell.controls.append(this.#rows.playback, this.#rows.editing);
    bench.shell.addStyles(toolStyles);
  }

  showRow(row: 'playback' | 'editing', buttons: TemplateResult | undefined): void {
    render(buttons, this.#rows[row]);
    const { element, shell } = this.bench;
    if (element.editable) shell.canvas.setAttribute('aria-description', EDITING_KEYS);
    else if (element.controls) shell.canvas.setAttribute('aria-description', PLAYBACK_KEYS);
    else shell.canvas.removeAttribute('aria-description');
  }
}
