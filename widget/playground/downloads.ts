// The figure as files, made in the browser.
import { type Attributes, type OutputName, pageOf } from '../../engine/entries/editor.ts';
import type { Result } from './compute/job.ts';
import { type FileKind, forSvg } from './model/snippets.ts';
import { without } from './model/state.ts';
import type { Session } from './session.ts';

interface Download {
  readonly ending: string;
  readonly about: string;
  make(session: Session): Promise<Result>;
}

const LONGEST_FILE_NAME = 60;
/** Long enough for the browser to have begun saving. */
const REVOKE_MS = 60_000;

function output(name: OutputName, adapt = (attributes: Attributes): Attributes => attributes): Download['make'] {
  return ({ computer, state }) =>
    computer.run({ output: name, attributes: adapt(state.attributes), credits: state.file?.credits });
}

/** One file with the widget and the pattern inside it. */
async function page(session: Session): Promise<Result> {
  const { host, state, stage } = session;
  const response = await fetch(`${host.root}game-of-life.js`).catch(() => undefined);
  if (!response?.ok) return { failure: "The board's script could not be loaded. Check your connection." };
  let attributes: Attributes = { ...state.attributes, controls: '' };
  if (attributes.src) {
    const result = await output('rle', (given) => without(given, ['view', 'gen']))(session);
    if ('failure' in result) return result;
    attributes = { ...without(attributes, ['src']), seed: await result.file.text() };
  }
  return { file: new Blob([pageOf(attributes, await response.text(), stage.name)], { type: 'text/html' }) };
}

export const DOWNLOADS: Readonly<Record<FileKind, Download>> = {
  RLE: {
    ending: 'rle',
    about: 'The pattern, for Golly and LifeViewer',
    make: output('rle', (given) => without(given, ['view'])),
  },
  SVG: { ending: 'svg', about: 'A sharp, small animation', make: output('svg', forSvg) },
  PNG: { ending: 'png', about: 'A still picture', make: output('png') },
  GIF: { ending: 'gif', about: 'An animation that plays anywhere', make: output('gif') },
  Page: { ending: 'html', about: 'A live board in one file, which works offline', make: page },
};

/** An opened file's name, or else the figure's, without an ending. */
export function fileNameOf({ state, stage }: Session): string {
  const words = (stage.name ?? '').toLowerCase().match(/[\p{L}\d]+/gu) ?? ['life'];
  return state.file?.name ?? words.join('-').slice(0, LONGEST_FILE_NAME);
}

/** Saves the figure, and returns why not if it can't. */
export async function download(session: Session, kind: FileKind): Promise<string | undefined> {
  session.stage.tools.selection.finish();
  const { ending, make } = DOWNLOADS[kind];
  const name = `${fileNameOf(session)}.${ending}`;
  const result = await make(session);
  if ('failure' in result) return result.failure;
  // Given a text type, browsers add .txt to the name.
  const href = URL.createObjectURL(new Blob([result.file], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
  return undefined;
}
