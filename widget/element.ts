import { type PropertyDeclarations, type PropertyValues, ReactiveElement } from '@lit/reactive-element';
import type { Size } from '../engine/base/geometry.ts';
import { listCells } from '../engine/cells/listing.ts';
import { captionOf, describe, subjectOf } from '../engine/drawing/caption.ts';
import type { Seed } from '../engine/formats/pattern.ts';
import { FLAG_ATTRIBUTES, LOOK_ATTRIBUTES, SEED_ATTRIBUTES } from '../engine/options/attributes.ts';
import { parseGen } from '../engine/options/seed-options.ts';
import { appearanceOf } from './appearance.ts';
import { Screen, themed } from './canvas/screen.ts';
import { DEFAULT_FPS, PlaybackController } from './controllers/playback-controller.ts';
import { SurroundingsController } from './controllers/surroundings-controller.ts';
import type { Player } from './player.ts';
import { isFlagOn, type Looks, parseLooks, parseUniverse } from './settings.ts';
import { newBudget, openWorld } from './source.ts';
import { styles } from './styles.ts';
import { View } from './view.ts';

type Attribute<T = string> = T | string | null | undefined;

/** For the playground; not exported from the package. */
export let playerOf: (element: GameOfLifeElement) => Player | undefined;

/**
 * Conway's Game of Life on a canvas. The seed is the `seed` attribute, the file at `src`, or the element's text.
 *
 * @tag game-of-life
 * @fires {CustomEvent<LifeStateDetail>} life-ready - A seed has loaded and reached its first generation.
 * @fires {CustomEvent<LifeStateDetail>} life-step - Another generation is showing.
 * @fires {CustomEvent<LifeStateDetail>} life-edit - The reader has changed the cells.
 * @fires {CustomEvent<LifeErrorDetail>} life-error - A seed, a file or an attribute is bad.
 * @csspart board - The canvas.
 * @csspart controls - The buttons.
 * @csspart caption - The generation and population.
 * @cssprop --life-color - Live cells.
 * @cssprop --life-bg - The ground.
 * @cssprop --life-grid - Grid lines.
 */
export class GameOfLifeElement extends ReactiveElement {
  static override styles = styles;
  static override shadowRootOptions = { ...ReactiveElement.shadowRootOptions, delegatesFocus: true };
  static override properties: PropertyDeclarations = Object.fromEntries([
    ...[...SEED_ATTRIBUTES, ...LOOK_ATTRIBUTES].map((name) => [name, {}]),
    ...FLAG_ATTRIBUTES.map((name) => [
      name,
      { type: Boolean, reflect: name === 'paused', converter: { fromAttribute: isFlagOn } },
    ]),
  ]);

  static {
    playerOf = (element) => element.#playback.player;
  }

  /** A name, `random:text`, RLE, a drawn grid or any other seed. @attr */
  declare seed: Attribute<Seed>;
  /** The URL of a pattern file. @attr */
  declare src: Attribute;
  /** A B/S rule or its name. @attr */
  declare rule: Attribute;
  /** `infinite`, `solid` or `wrap`. @attr */
  declare edges: Attribute;
  /** The width of the board, or of a fixed window. @attr */
  declare cols: Attribute<number>;
  /** The height of the board, or of a fixed window. @attr */
  declare rows: Attribute<number>;
  /** The share of a soup's cells that live. @attr */
  declare density: Attribute<number>;
  /** The generation to start at. @attr */
  declare gen: Attribute<number>;
  /** A fixed window: `x,y,width,height` in cells. @attr */
  declare view: Attribute;
  /** Pixels per cell. @attr */
  declare cell: Attribute<number>;
  /** Frames a second. @attr */
  declare fps: Attribute<number>;
  /** Generations per frame. @attr */
  declare step: Attribute<number>;
  /** `light`, `dark`, `github`, `github-dark`, `paper`, `neon` or `auto`. @attr */
  declare theme: Attribute;
  /** The colour of live cells. @attr */
  declare color: Attribute;
  /** The colour of the ground. @attr */
  declare bg: Attribute;
  /** `square`, `rounded` or `dot`. @attr */
  declare shape: Attribute;
  /** A list of `grid`, `neighbors`, `changes`, `trails` and `caption`; or `none`. @attr */
  declare show: Attribute;
  /** The accessible name. @attr */
  declare label: Attribute;
  /** Short for `edges="wrap"`. @attr */
  declare wrap: boolean;
  /** Whether playing is stopped. @attr @reflect */
  declare paused: boolean;
  /** Shows buttons, and lets the reader pan and zoom. @attr */
  declare controls: boolean;
  /** Lets the reader draw. @attr */
  declare editable: boolean;

  readonly #surroundings = new SurroundingsController(this);
  readonly #playback = new PlaybackController(
    this,
    this.#surroundings,
    () => ({ isPlaying: this.playing, fps: this.#looks.fps ?? DEFAULT_FPS, step: this.#looks.step ?? 1 }),
    (hasJumped) => {
      this.#screen?.moveOn(hasJumped);
      this.#draw();
    },
  );
  #looks: Looks = {};
  #hasBadLooks = false;
  #text = '';
  #start = 0;
  /** The board's shape. It is settled when the seed changes and not when it arrives, so the page doesn't shift. */
  #shape: Size | undefined;
  #screen: Screen | undefined;
  #view: View | undefined;
  #tools: Promise<void> | undefined;

  constructor() {
    super();
    for (const name of FLAG_ATTRIBUTES) this[name] ??= false;
  }

  get generation(): number {
    return this.#playback.player?.generation ?? 0;
  }

  get population(): number {
    return this.#playback.player?.population ?? 0;
  }

  /** Whether it has a pattern and is not paused. It steps only while it can be seen. */
  get playing(): boolean {
    return !this.paused && !!this.#playback.player && !this.#playback.error;
  }

  /** Resolves once the present seed is showing, or rejects with what is wrong with it. */
  get ready(): Promise<void> {
    const ready = (async () => {
      for (let loaded: unknown; loaded !== this.#playback.loaded || this.isUpdatePending; await loaded) {
        await this.updateComplete;
        loaded = this.#playback.loaded;
      }
      if (this.#playback.error) throw this.#playback.error;
    })();
    // The error is shown and fired as well, so not waiting for it is no fault.
    ready.catch(() => {});
    return ready;
  }

  play(): void {
    this.paused = false;
  }

  pause(): void {
    this.paused = true;
  }

  /** The live cells as `[x, y]`, sorted by y, then x. */
  cells(): [x: number, y: number][] {
    const { player } = this.#playback;
    return player ? listCells(player.cells, newBudget()) : [];
  }

  /** Steps forward; or back, as far as the seed or the last edit. */
  async advance(generations = 1): Promise<void> {
    const count = generations < 0 ? -parseGen(-generations) : parseGen(generations);
    await this.ready;
    return this.#playback.seek((heading) => heading + count);
  }

  async goTo(generation: number): Promise<void> {
    const target = parseGen(generation);
    await this.ready;
    return this.#playback.seek(() => target);
  }

  /** Goes back to where it started, or to the last edit. */
  async reset(): Promise<void> {
    await this.goTo(this.#start);
    if (this.#screen) Object.assign(this.#screen.camera, { held: undefined, showsAll: false });
    this.#screen?.moveOn(true);
    this.#draw();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const playback = this.#playback;
    const text = this.seed || this.src ? '' : (this.textContent ?? '');
    const hasNewText = text.trim() !== this.#text.trim();
    this.#text = text;
    if (!this.hasUpdated && matchMedia('(prefers-reduced-motion: reduce)').matches) this.paused = true;
    if (!this.hasUpdated || hasNewText || changed.has('wrap') || SEED_ATTRIBUTES.some((name) => changed.has(name)))
      this.#load();
    else if (this.#hasBadLooks && changed.size) playback.error = undefined;
    try {
      this.#looks = themed(parseLooks(this));
      this.#hasBadLooks = false;
    } catch (error) {
      if (!playback.error) playback.fail(error);
      this.#hasBadLooks = true;
    }
    if (playback.player !== this.#screen?.player) this.#screen = playback.player && new Screen(playback.player);
  }

  protected override updated(): void {
    const { error, progress, player } = this.#playback;
    const { cols, rows, view: window, label, show } = this.#looks;
    const name = player?.world.credits.name;
    const shape = window ?? (cols && rows ? { width: cols, height: rows } : this.#shape);
    const toolbars = Number(!!this.controls) + Number(!!this.editable);
    this.#view ??= this.#createView();
    this.#view.show({
      // A name that changed with each generation would never stop talking.
      label:
        label ??
        (player && !this.playing
          ? describe(name, player.generation, player.population)
          : `${subjectOf(name)}, animated`),
      isPaused: this.paused,
      hasTools: toolbars > 0,
      hasCaption: this.controls || !!show?.includes('caption'),
      progress,
      error: error?.message,
      properties: appearanceOf(this.#looks, shape, this.querySelector('img'), toolbars),
    });
    if (toolbars) this.#tools ??= this.#loadTools(this.#view);
    const { clientWidth: width, clientHeight: height } = this.#view.canvas;
    if (this.#screen) this.#screen.size = { width, height };
    this.#draw();
  }

  #createView(): View {
    const view = new View();
    view.attachTo(this.renderRoot as ShadowRoot);
    view.canvas.ontransitionend = this.#draw;
    view.stage.onclick = () => {
      if (!this.controls && !this.editable) this.paused = !this.paused;
    };
    return view;
  }

  /** Undefined for an empty board. */
  #seedSource(): Seed | URL | undefined {
    if (this.src) return new URL(this.src, this.baseURI);
    if (this.seed || this.seed === 0) return this.seed;
    if (this.#text.trim()) return this.#text;
    return this.editable ? undefined : `random:${Math.random()}`;
  }

  #load(): void {
    this.#shape = undefined;
    this.#playback.load((signal) => {
      const seed = this.#seedSource();
      if (seed === undefined) this.paused = true;
      const world = openWorld(this, seed, signal);
      if (!(world instanceof Promise)) this.#shape = world.board ?? undefined;
      this.#start = parseUniverse(this).gen ?? 0;
      return [world, this.#start];
    });
  }

  async #loadTools(view: View): Promise<void> {
    try {
      const { Tools } = await import('./features/tools/tools.ts');
      const tools = new Tools({
        element: this,
        view,
        playback: this.#playback,
        screen: () => this.#screen,
        looks: () => this.#looks,
        draw: this.#draw,
        adopt: (player) => {
          this.#start = player.earliest;
          this.#screen = new Screen(player);
          this.#playback.replace(player);
        },
      });
      this.addController(tools);
      this.requestUpdate();
    } catch (error) {
      this.#playback.fail(error);
    }
  }

  readonly #draw = (): void => {
    const { player, progress } = this.#playback;
    if (!this.#view || progress !== undefined) return;
    this.#view.caption.textContent = player ? captionOf(player.generation, player.population) : '';
    this.#screen?.draw(this.#view.canvas, this.#looks, this.#draw);
  };
}
