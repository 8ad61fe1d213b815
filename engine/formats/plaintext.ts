// What a `.cells` file has beyond a drawn grid: comment lines that start with `!`.
import type { Budget } from '../base/budget.ts';
import type { ByteWriter } from '../base/byte-writer.ts';
import type { Rect } from '../base/geometry.ts';
import { Bitmap } from '../cells/bitmap.ts';
import type { Cells } from '../cells/cells.ts';
import type { Credits } from './pattern.ts';

export function readPlaintextCredits(text: string, budget: Budget): Credits {
  let name: string | undefined;
  let author: string | undefined;
  const comments: string[] = [];
  for (const [line, key = '', rest] of text.matchAll(/^[ \t]*! ?(name:|author:)?(.*)/gim)) {
    budget.hold(line.length + 400);
    if (/^n/i.test(key)) name ??= rest.trim();
    else if (key) author ??= rest.trim();
    else if (rest.trim()) comments.push(rest.trimEnd());
  }
  return { name, author, comments };
}

/** `view` as lines of `.` and `liveMark`. */
export function writeGrid(cells: Cells, view: Rect, liveMark: string, out: ByteWriter, budget: Budget): void {
  const lineLength = view.width + 1;
  const start = out.length;
  out.fill('.'.charCodeAt(0), lineLength * view.height);
  const bytes = out.finish().subarray(start);
  for (let end = view.width; end < bytes.length; end += lineLength) bytes[end] = '\n'.charCodeAt(0);
  budget.spend(bytes.length * 15);
  Bitmap.of(cells, view, budget).forEachRun((x, y, length) => {
    for (let at = y * lineLength + x; at < y * lineLength + x + length; at++) bytes[at] = liveMark.charCodeAt(0);
  });
}

export function writePlaintext(cells: Cells, view: Rect, credits: Credits, out: ByteWriter, budget: Budget): void {
  out.text(`!Name: ${credits.name ?? 'Pattern'}\n`);
  if (credits.author) out.text(`!Author: ${credits.author}\n`);
  for (const comment of credits.comments ?? []) out.text(`!${comment}\n`);
  writeGrid(cells, view, 'O', out, budget);
}
