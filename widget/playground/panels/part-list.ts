import { html, type TemplateResult } from 'lit';
import { formatLayout, type Part } from '../../../engine/entries/editor.ts';
import { nameOfSeed, partsOf } from '../model/parts.ts';
import type { Session } from '../session.ts';
import { removeButton, swatch } from './inputs.ts';

/** The parts that are worth listing: a pattern alone is not yet a layout. */
export function listedParts({ state }: Session): readonly Part[] {
  const parts = partsOf(state.attributes.seed ?? '');
  return parts.length > 1 || parts[0]?.color ? parts : [];
}

export function partChip(session: Session, part: Part, index: number): TemplateResult {
  const { store } = session;
  const name = nameOfSeed(part.seed) ?? 'Drawn cells';
  const place = `${part.x}, ${part.y}${part.gen ? `, phase ${part.gen}` : ''}`;
  const label = `${name} at ${place}`;
  const replace = (...parts: Part[]): void => {
    const seed = formatLayout(listedParts(session).toSpliced(index, 1, ...parts));
    const attributes = { ...store.state.attributes, seed };
    store.change({ ...store.state, attributes }, { kind: 'edit', burst: parts.length ? label : undefined });
  };

  return html`<li>
    ${swatch(`Paint ${label}`, part.color, session.style.colors.cell, (color) => replace({ ...part, color }))}
    <span>${name} <small>${place}</small></span>
    ${listedParts(session).length > 1 ? removeButton(`Remove ${label}`, () => replace()) : undefined}
  </li>`;
}
