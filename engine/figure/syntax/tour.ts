// `0@0,0,100,60:The gun;120@38,24,24,15,hold2:They meet`
import { type Rect, rect } from '../../base/geometry.ts';
import { MAX_GENERATION } from '../../base/limits.ts';
import { badOption, type Parser, wholeNumberOf } from '../../base/values.ts';
import { grouped, quoted } from '../../base/wording.ts';
import type { Stop } from '../figure.ts';
import { coordinatesOf, decimalOf, type Entry, entriesOf, fieldsOf } from './entries.ts';
import { MOST_SECONDS } from './hold.ts';

export const MOST_STOPS = 50;

const TIMING = /^(hold|secs)\s*(.*)$/;

function readWindow(fields: readonly string[], entry: Entry): Rect {
  const [x, y, width, height] = coordinatesOf(fields, 4) ?? [];
  if (fields.length === 4 && width >= 1 && height >= 1) return rect(x, y, width, height);
  throw entry.fault('Its window must be x,y,width,height in cells. Only holdN and secsN can follow that.');
}

function readTiming(field: string, entry: Entry): Pick<Stop, 'hold' | 'seconds'> {
  const [, word, amount = ''] = TIMING.exec(field) ?? [];
  if (!word)
    throw entry.fault(`${quoted(field)} is not holdN or secsN. A window follows @, and numbers have no commas.`);
  const seconds = decimalOf(amount);
  if (seconds >= 0 && seconds <= MOST_SECONDS) return word === 'hold' ? { hold: seconds } : { seconds };
  throw entry.fault(`${quoted(field)} must give from 0 to ${MOST_SECONDS} seconds, like ${word}2.`);
}

function readStop(entry: Entry): Stop {
  const [head, ...lists] = entry.spec.split('@');
  const [when, ...timings] = fieldsOf(head);
  const generation = wholeNumberOf(when);
  if (!(generation <= MAX_GENERATION))
    throw entry.fault('It must start with a generation, like 120@38,24,24,15. A semicolon in text is written twice.');
  const fields = fieldsOf(lists.join('@')).filter(Boolean);
  const place = fields.filter((field) => !TIMING.test(field));
  timings.push(...fields.filter((field) => TIMING.test(field)));
  return Object.assign(
    { generation },
    place.length > 0 && { window: readWindow(place, entry) },
    entry.text && { caption: entry.text },
    ...timings.filter(Boolean).map((field) => readTiming(field, entry)),
  );
}

/** One stop, as a button's value gives it. */
export const parseStop: Parser<Stop, string> = (value, option) => {
  const [entry] = entriesOf(value, option, 1);
  if (!entry) throw badOption(option, value, 'a stop, like 120@38,24,24,15');
  return readStop(entry);
};

export const parseTour: Parser<Stop[], string | readonly string[]> = (value, option) => {
  let reached = 0;
  return entriesOf(value, option, MOST_STOPS).map((entry) => {
    const stop = readStop(entry);
    if (stop.generation < reached)
      throw entry.fault(`A tour only goes forward, and it has reached generation ${grouped(reached)}.`);
    reached = stop.generation;
    return stop;
  });
};
