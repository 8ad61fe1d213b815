// The element's own few nodes. They are built by hand because lit-html would be a seventh of a plain board's
// download; the toolbars, which load later, are Lit templates.
import type { CSSResult } from '@lit/reactive-element';
import type { Host } from './host.ts';
import { styles } from './styles.ts';

export interface ShellState {
  readonly label: string;
  readonly isPaused: boolean;
  readonly hasCaption: boolean;
  readonly error: string | undefined;
  /** Custom properties for the host, without their `--_`. */
  readonly properties: Record<string, unknown>;
}

function assign<T extends Element>(element: T, attributes: Record<string, unknown>): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, unknown>,
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const element = assign(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** Keeps `node` in `parent` or out of it, without disturbing it when it is already so. */
function place(node: Element, isWanted: unknown, add: (node: Element) => void): void {
  if (!isWanted) node.remove();
  else if (!node.parentNode) add(node);
}

export class Shell {
  readonly canvas = make('canvas', { part: 'board' });
  readonly caption = make('div', { part: 'caption' });
  /** For a figure's captions. */
  readonly story = make('div', { part: 'caption story' });
  readonly controls = make('div', { part: 'controls' });
  readonly stage = make('div', { class: 'stage' }, this.canvas);
  readonly frame = make('div', { class: 'frame' }, this.stage);
  readonly #toggle = make('button', {});
  readonly #error = make('p', { role: 'alert' });
  /** Set through the CSSOM, which a policy against inline styles allows. */
  readonly #sheet = new CSSStyleSheet();
  readonly #element: Host;
  readonly #onToggle: () => void;
  #rule = '';

  constructor(element: Host, onToggle: () => void) {
    this.#element = element;
    this.#onToggle = onToggle;
  }

  addStyles({ styleSheet }: CSSResult): void {
    const root = this.#element.renderRoot as ShadowRoot;
    if (styleSheet) root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet];
  }

  show({ label, isPaused, hasCaption, error, properties }: ShellState): void {
    const element = this.#element;
    const hasTools = element.controls || element.editable;
    place(this.frame, true, () => {
      const root = element.renderRoot as ShadowRoot;
      root.adoptedStyleSheets = [this.#sheet];
      root.replaceChildren(this.frame);
      this.addStyles(styles);
    });
    this.stage.onclick = hasTools ? null : this.#onToggle;
    const rule = `:host{${Object.entries(properties)
      .map(([name, value]) => `--_${name}:${value ?? 'initial'}`)
      .join(';')}}`;
    if (rule !== this.#rule) this.#sheet.replaceSync(rule);
    this.#rule = rule;
    assign(this.canvas, {
      role: hasTools ? 'application' : 'img',
      tabindex: hasTools ? 0 : undefined,
      'aria-label': label,
    });
    assign(this.#toggle, { class: isPaused ? 'toggle paused' : 'toggle', 'aria-label': isPaused ? 'Play' : 'Pause' });
    if (this.#error.textContent !== (error ?? '')) this.#error.textContent = error ?? '';
    const overBoard = (node: Element): void => this.stage.append(node);
    place(this.#toggle, !hasTools && !error, overBoard);
    place(this.#error, error, overBoard);
    place(this.caption, hasCaption, (node) => (this.story.parentNode ? this.story : this.stage).after(node));
    // The room is kept from the start, so that nothing moves when the tour's code arrives.
    place(this.story, this.story.firstChild ?? String(element.tour).includes(':'), (node) => this.stage.after(node));
    place(this.controls, hasTools, (node) => this.frame.append(node));
  }
}
