import { LitElement } from 'lit';
import type { Session } from '../session.ts';

/** An element that the page's own stylesheet styles. */
export class PlainElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A part of the page. It renders from the session, and again whenever that has news. */
export class Panel extends PlainElement {
  declare session: Session;
  readonly #refresh = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.views.add(this.#refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.views.delete(this.#refresh);
  }
}
