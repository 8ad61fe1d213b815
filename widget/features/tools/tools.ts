// Everything that `controls` and `editable` add. Loaded when either is first set.
import { html, type ReactiveController, render, type TemplateResult } from 'lit';
import { contains, type Point, rect } from '../../../engine/base/geometry.ts';
import { DEFAULT_FPS } from '../../../engine/figure/defaults.ts';
import { PAUSE, PLAY } from '../../icons.ts';
import type { Workbench } from '../../workbench.ts';
import { strokeBox } from '../pointing.ts';
import { Editor } from './editor.ts';
import { Navigation } from './navigation.ts';
import { listenToPointers } from './pointer.ts';
import { toolStyles } from './tool-styles.ts';

const ICONS = {
  reset: 'M9 3a6 6 0 1 1-5.7 7.9l1.9-.6A4 4 0 1 0 9 5v3L4 4l5-4z',
  back: 'M3 3h2v12H3zm12 0v12L6 9z',
  forward: 'M13 3h2v12h-2zM3 3l9 6-9 6z',
  out: 'M3 8h12v2H3z',
  in: 'M3 8h5V3h2v5h5v2h-5v5H8v-5H3z',
  fit: 'M2 2h5v2H4v3H2zm9 0h5v5h-2V4h-3zM2 11h2v3h3v2H2zm12 0h2v5h-5v-2h3z',
};
const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 240];
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_PIXELS = 40;
const ZOOM_FACTOR = 1.5;
const NOTICE_MS = 6000;

export function attach(bench: Workbench): void {
  bench.addController(new Tools(bench));
}

class Tools implements ReactiveController {
  readonly #bench: Workbench;
  readonly #canvas: HTMLCanvasElement;
  readonly #navigation: Navigation;
  readonly #editor: Editor;
  #cursor: Point | undefined;
  #isPanMode = false;
  #notice = '';
  #noticeTimer = 0;
  /** For screen readers alone: where the keyboard is. */
  #whisper = '';
  #undo = new AbortController();

  constructor(bench: Workbench) {
    const { element } = bench;
    const root = element.renderRoot as ShadowRoot;
    const { canvas } = bench.shell;
    this.#bench = bench;
    this.#canvas = canvas;
    this.#navigation = new Navigation(bench);
    this.#editor = new Editor(bench, this.#say);
    if (toolStyles.styleSheet) root.adoptedStyleSheets = [...root.adoptedStyleSheets, toolStyles.styleSheet];
    listenToPointers({
      bench,
      canvas,
      navigation: this.#navigation,
      editor: this.#editor,
      isDrawing: () => this.#isDrawing,
    });
    bench.overlays.add((context, viewport) => {
      if (this.#cursor) strokeBox(context, viewport, { ...this.#cursor, width: 1, height: 1 }, '#0b6bcb');
    });
    canvas.addEventListener('keydown', this.#onKey);
    canvas.addEventListener('blur', () => this.#moveCursor(undefined));
    element.addEventListener('dragover', (event) => element.editable && event.preventDefault());
    element.addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
  }

  hostConnected(): void {
    const { element } = this.#bench;
    this.#undo = new AbortController();
    const { signal } = this.#undo;
    // Clipboard events go to the selection rather than to the focus, so they are caught on the document.
    const hasFocus = (): boolean => element.matches(':focus-within');
    document.addEventListener('paste', (event) => hasFocus() && this.#receive(event, event.clipboardData), { signal });
    const onCopy = (event: ClipboardEvent): void => {
      if (!hasFocus() || !element.editable) return;
      event.preventDefault();
      event.clipboardData?.setData('text/plain', this.#editor.toRle() ?? '');
    };
    document.addEventListener('copy', onCopy, { signal });
  }

  hostDisconnected(): void {
    this.#undo.abort();
  }

  hostUpdated(): void {
    const { controls, editable } = this.#bench.element;
    this.#canvas.className = this.#isDrawing ? 'draws' : controls ? 'pans' : '';
    const keys = editable
      ? 'Arrow keys move, Enter draws or erases, and P plays.'
      : 'Arrow keys pan, plus and minus zoom, and Space plays.';
    this.#canvas.ariaDescription = controls || editable ? keys : null;
    render(this.#toolbars(), this.#bench.shell.controls);
  }

  #toolbars(): TemplateResult {
    const { element } = this.#bench;
    const button = (label: string, path: string, act: () => void): TemplateResult =>
      html`<button aria-label=${label} title=${label} @click=${act}><svg viewBox="0 0 18 18" aria-hidden="true"><path d=${path}></path></svg></button>`;
    const playButton = button(element.paused ? 'Play' : 'Pause', element.paused ? PLAY : PAUSE, this.#togglePlay);
    const fps = this.#bench.options.fps ?? DEFAULT_FPS;
    const speeds = [...new Set([...SPEEDS, fps])].sort((a, b) => a - b);
    const onSpeed = ({ target }: Event): void => {
      element.fps = (target as HTMLSelectElement).value;
    };
    const controls = html`<div class="row" role="group" aria-label="Playback">
      ${button('Reset', ICONS.reset, () => this.#attempt(element.reset()))}
      ${button('Step back', ICONS.back, () => this.#step(-1))}
      ${playButton}
      ${button('Step', ICONS.forward, () => this.#step(1))}
      <select aria-label="Speed" title="Speed" @change=${onSpeed}>
        ${speeds.map((speed) => html`<option value=${speed} .selected=${speed === fps}>${speed}/s</option>`)}
      </select>
      ${button('Zoom out', ICONS.out, () => this.#navigation.zoom(1 / ZOOM_FACTOR))}
      ${button('Zoom in', ICONS.in, () => this.#navigation.zoom(ZOOM_FACTOR))}
      ${button('Fit', ICONS.fit, () => this.#navigation.fit())}
    </div>`;
    const togglePan = (): void => {
      this.#isPanMode = !this.#isPanMode;
      element.requestUpdate();
    };
    const editing = html`<div class="row words" role="group" aria-label="Editing">
      ${element.controls ? html`<button aria-pressed=${!this.#isPanMode} title="Off, dragging pans" @click=${togglePan}>Draw</button>` : playButton}
      <button @click=${() => this.#editor.clear()}>Clear</button>
      <button @click=${() => this.#editor.randomise()}>Randomise</button>
      <button @click=${this.#copy}>Copy RLE</button>
    </div>`;
    return html`${element.controls ? controls : ''}${element.editable ? editing : ''}
      <div role="status"><span class=${this.#notice ? 'notice' : 'unseen'}>${this.#notice || this.#whisper}</span></div>`;
  }

  get #isDrawing(): boolean {
    const { editable, controls } = this.#bench.element;
    return editable && !(controls && this.#isPanMode);
  }

  readonly #say = (message: string): void => {
    this.#notice = message;
    this.#whisper = '';
    this.#bench.element.requestUpdate();
    clearTimeout(this.#noticeTimer);
    if (message) this.#noticeTimer = window.setTimeout(() => this.#say(''), NOTICE_MS);
  };

  readonly #togglePlay = (): void => {
    this.#bench.element.paused = !this.#bench.element.paused;
  };

  readonly #copy = async (): Promise<void> => {
    const rle = this.#editor.toRle();
    if (rle === undefined) return;
    try {
      await navigator.clipboard.writeText(rle);
      this.#say('Copied as RLE.');
    } catch {
      this.#say('This page may not write to the clipboard. Press Ctrl+C instead.');
    }
  };

  /** A failure is already shown in place. */
  #attempt(task: Promise<void>): void {
    task.catch(() => {});
  }

  #step(direction: number): void {
    const { element } = this.#bench;
    element.pause();
    this.#attempt(element.advance(direction * (this.#bench.options.step ?? 1)));
  }

  #receive(event: Event, data: DataTransfer | null): void {
    if (!this.#bench.element.editable || !data) return;
    event.preventDefault();
    const bytes = data.files[0]?.arrayBuffer().then((buffer) => new Uint8Array(buffer));
    void this.#editor.open(bytes ?? data.getData('text/plain'));
  }

  #moveCursor(cursor: Point | undefined): void {
    const { camera } = this.#bench;
    const { area } = this.#editor;
    if (cursor && area && !contains(area, rect(cursor.x, cursor.y, 1, 1))) return;
    this.#cursor = cursor;
    this.#whisper = cursor ? `${cursor.x}, ${cursor.y}: ${this.#editor.isAlive(cursor) ? 'alive' : 'dead'}` : '';
    const { shot, size } = camera;
    const beyond = (at: number, middle: number, side: number): number => {
      const offset = (at + 0.5 - middle) * shot.zoom;
      return Math.abs(offset) > side / 2 ? offset - Math.sign(offset) * (side / 2 - shot.zoom) : 0;
    };
    const [dx, dy] = cursor ? [beyond(cursor.x, shot.x, size.width), beyond(cursor.y, shot.y, size.height)] : [0, 0];
    if (dx || dy) this.#navigation.pan(-dx, -dy);
    this.#bench.element.requestUpdate();
  }

  #actionOf({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const { element } = this.#bench;
    const { camera } = this.#bench;
    const arrow = ARROWS[key];
    if (element.editable && !shiftKey) {
      const cursor = this.#cursor ?? { x: Math.floor(camera.shot.x), y: Math.floor(camera.shot.y) };
      if (arrow) return () => this.#moveCursor({ x: cursor.x + arrow.x, y: cursor.y + arrow.y });
      if (key === 'Enter' || key === ' ')
        return () => {
          this.#editor.line(cursor, cursor, !this.#editor.isAlive(cursor));
          this.#moveCursor(cursor);
        };
    }
    if (key === ' ' || key === 'p') return this.#togglePlay;
    if (!element.controls) return undefined;
    if (arrow) return () => this.#navigation.pan(-arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS);
    if (key === '+' || key === '=' || key === '-')
      return () => this.#navigation.zoom(key === '-' ? 1 / ZOOM_FACTOR : ZOOM_FACTOR);
    if (key === '.' || key === ',') return () => this.#step(key === '.' ? 1 : -1);
    return key === '0' || key === 'f' ? () => this.#navigation.fit() : undefined;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#actionOf(event);
    if (action) event.preventDefault();
    action?.();
  };
}
