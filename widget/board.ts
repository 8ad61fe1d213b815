import type { PropertyValues, ReactiveController } from '@lit/reactive-element';
import { seedAttributes } from '#options';
import type { CellList, LifeError, OptionSpecs, Seed, Size, Style, Viewport, World } from '../engine/entries/widget.ts';
import { appearanceOf, labelOf } from './appearance.ts';
import { Camera } from './canvas/camera.ts';
import { type Overlay, Renderer } from './canvas/renderer.ts';
import { Playback } from './controllers/playback.ts';
import { prefersStillness, Surroundings } from './controllers/surroundings.ts';
import { Edits } from './edits.ts';
import { emit } from './events.ts';
import { Faults } from './faults.ts';
import { Features, type FeatureTable } from './features/loader.ts';
import type { Host, PlaceOptions } from './host.ts';
import { Player } from './player.ts';
import { CORE_OPTIONS, type SeedSettings, type Settings, seedSettingsOf, settingsOf } from './settings.ts';
import { Shell } from './shell.ts';
import { isName, openWorld, type Readers, sourceOf } from './source.ts';
import type { EditOptions, Workbench } from './workbench.ts';

/** How far a board had got, in plain data that any build can read. */
export interface Handover {
  readonly generation: number;
  readonly earliest: number;
  /** The cells at `earliest`, if the attributes would not give them again. */
  readonly seed: CellList | undefined;
}

export interface NamedFeatures extends Readers {
  readonly placing: { place(board: Board, seed: Seed, options: PlaceOptions): Promise<boolean> };
}

const RESTARTING = ['seed', 'src', 'wrap', ...seedAttributes];

/** All that an element is behind its public members: it loads the seed, and joins the parts that show it. */
export class Board implements Workbench {
  readonly element: Host;
  readonly lifetime = new AbortController();
  readonly signal = this.lifetime.signal;
  readonly shell: Shell;
  readonly camera = new Camera(this);
  readonly overlays = new Set<Overlay>();
  readonly faults = new Faults(this);
  readonly features: Features<Board, NamedFeatures>;
  readonly edits = new Edits(this);
  readonly renderer = new Renderer(this);
  readonly surroundings: Surroundings;
  readonly playback: Playback;
  /** Called whenever the attributes have been parsed again. */
  readonly optionListeners = new Set<() => void>();
  options: Settings = {};
  /** The style of `theme` and `bg`, if either is given. The stylesheet has the last word on its colours. */
  theme: Style | undefined;
  player: Player | undefined;
  seed: Player | undefined;
  /** Settles when the latest load, and all that has been queued behind it, has. */
  pending: Promise<unknown> = Promise.resolve();
  /** The shape of a named seed's board. No other seed gives one, since it would move the page by arriving. */
  shape: Size | undefined;
  /** Set where a newer build may be found. */
  declare onMissingFeature?: () => Promise<void>;
  /** The entries of the option table whose parsers have loaded. */
  readonly #specs: OptionSpecs = { ...CORE_OPTIONS };
  #handover: Handover | undefined;
  #loading: AbortController | undefined;
  #queued = 0;
  #text = '';
  #keepsCamera = false;

  constructor(element: Host, table: FeatureTable<Board, NamedFeatures>, handover?: Handover) {
    this.element = element;
    this.#handover = handover;
    this.features = new Features<Board, NamedFeatures>(this, table);
    this.shell = new Shell(element);
    this.surroundings = new Surroundings(this);
    this.playback = new Playback(this);
    this.addController({ hostUpdated: () => this.#render() });
    this.shell.canvas.ontransitionend = this.draw;
  }

  get handover(): Handover | undefined {
    const { player } = this;
    if (!player) return undefined;
    const { world, earliest } = player;
    const isEdited = player !== this.seed || !!this.element.src || !this.element.seed;
    const cells = isEdited ? new Player(world).list() : undefined;
    const size = world.board && { edges: world.topology.edges, cols: world.board.width, rows: world.board.height };
    return { generation: player.generation, earliest, seed: cells && { cells, rule: world.rule.text, ...size } };
  }

  get error(): LifeError | undefined {
    return this.faults.first;
  }

  get isPlaying(): boolean {
    return !this.element.paused && !!this.player && !this.error;
  }

  get isJumping(): boolean {
    return this.playback.progress !== undefined;
  }

  get isBusy(): boolean {
    return !this.player || this.isJumping || !!this.error;
  }

  get canUndo(): boolean {
    return this.edits.done.length > 0;
  }

  get canRedo(): boolean {
    return this.edits.undone.length > 0;
  }

  get viewport(): Viewport | undefined {
    return this.renderer.viewport;
  }

  addController(controller: ReactiveController): void {
    this.element.addController(controller);
    this.signal.addEventListener('abort', () => {
      this.element.removeController(controller);
      controller.hostDisconnected?.();
    });
  }

  willUpdate(changed: PropertyValues): void {
    const { element } = this;
    const text = element.seed || element.src ? '' : (element.textContent ?? '').trim();
    if (!element.hasUpdated && prefersStillness()) element.paused = true;
    if (changed.has('paused') && element.paused) this.playback.stopJump();
    this.readOptions();
    if (!this.#loading || text !== this.#text || RESTARTING.some((name) => changed.has(name))) this.#load();
    this.#text = text;
    if (this.features.wantedBy(this.player).length) this.waitFor(this.features.loadNeeded());
  }

  /** Makes `ready` wait for `task` too. */
  waitFor(task: Promise<unknown>): void {
    this.pending = Promise.allSettled([this.pending, task]).then(() => {});
  }

  /** Runs `task` in its turn, once the seed is showing. Gives false if another seed has come since. */
  async whenLoaded(task: () => Promise<boolean> | boolean): Promise<boolean> {
    const loading = this.#loading;
    this.#queued++;
    await this.pending;
    this.#queued--;
    if (loading !== this.#loading || this.signal.aborted) return false;
    if (this.error) throw this.error;
    return task();
  }

  /** Edits at once if nothing is before it in the queue. */
  change(edit: (edits: Edits) => boolean): void {
    if (this.player && !this.#queued) edit(this.edits);
    else this.element.updateComplete.then(() => this.whenLoaded(() => edit(this.edits))).catch(console.error);
  }

  async place(seed: Seed, options: PlaceOptions = {}): Promise<boolean> {
    const { place } = await this.features.load('placing');
    return place(this, seed, options);
  }

  async reset(): Promise<boolean> {
    const hasArrived = await this.playback.goTo(this.player?.start ?? 0);
    if (hasArrived) this.camera.release();
    this.draw();
    return hasArrived;
  }

  edit(world: World, { generation = this.player?.generation, joinsLast }: EditOptions = {}): void {
    this.edits.make(new Player(world, generation), joinsLast);
  }

  read(seed: Seed, options: SeedSettings = seedSettingsOf(this.element)): Promise<World> {
    return openWorld(seed, options, this.features);
  }

  keepCamera(): void {
    this.#keepsCamera = true;
  }

  /** Puts `player` on show, in place of whatever was loading, jumping or failing. */
  show(player: Player): void {
    this.#loading?.abort();
    this.playback.cancel();
    this.player = player;
    this.faults.report('seed');
    this.renderer.moveOn(true);
    this.element.requestUpdate();
  }

  announce(type: string): void {
    emit(this.element, type, { generation: this.element.generation, population: this.element.population });
  }

  readonly draw = (): void => this.renderer.draw();

  readOptions(moreSpecs?: OptionSpecs): void {
    try {
      this.options = settingsOf(this.element, Object.assign(this.#specs, moreSpecs));
      for (const listener of this.optionListeners) listener();
      this.faults.report('options');
    } catch (error) {
      this.faults.report('options', error);
    }
  }

  #load(): void {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.playback.cancel();
    this.edits.forget();
    this.faults.report('seed');
    this.player = this.seed = this.shape = undefined;
    if (!this.#keepsCamera) this.camera.release();
    this.#keepsCamera = false;
    this.pending = this.#open(signal).catch((error: unknown) => {
      if (!signal.aborted) this.faults.report('seed', error);
    });
  }

  async #open(signal: AbortSignal): Promise<void> {
    const { element, features } = this;
    const handover = this.#handover;
    this.#handover = undefined;
    const source = sourceOf(element);
    const universe = seedSettingsOf(element);
    if (source === undefined) element.paused = true;
    const [world] = await Promise.all([openWorld(source, universe, features, signal), features.loadNeeded()]);
    if (signal.aborted) return;
    if (isName(source) && !element.rule) this.shape = world.board ?? undefined;
    const seed = new Player(world, 0, universe.gen);
    const player = handover?.seed ? new Player(await this.read(handover.seed, {}), handover.earliest) : seed;
    await features.loadNeeded(player);
    if (!(await this.playback.travel(player, handover?.generation ?? player.start, signal))) return;
    this.seed = seed;
    this.show(player);
    await element.updateComplete;
    if (this.seed === seed && !handover) this.announce('life-ready');
  }

  #render(): void {
    const { element, shell, options } = this;
    shell.show({
      label: options.label ?? labelOf(this.player, this.isPlaying),
      isPaused: element.paused && !this.isJumping,
      hasTools: element.controls || element.editable,
      hasCaption: element.controls || !!options.show?.includes('caption'),
      isLoading: !this.player,
      progress: this.playback.progress,
      error: this.error?.message,
      properties: appearanceOf(element, options, this.shape, this.theme),
    });
    this.camera.size = { width: shell.canvas.clientWidth, height: shell.canvas.clientHeight };
    this.draw();
  }
}
