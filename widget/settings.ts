// The element's attributes, through the same parsers as a URL's options.
import { attributes, type flagAttributes, seedAttributes } from '#options';
import {
  badOption,
  type ELEMENT_OPTIONS,
  flag,
  type Given,
  LOOK_OPTIONS,
  type OPTIONS,
  type OptionSpecs,
  type Options,
  parseWith,
  RUN_OPTIONS,
  SEED_OPTIONS,
  type Seed,
} from '../engine/entries/widget.ts';

type Flag = (typeof flagAttributes)[number];
type Written = Given<Pick<typeof OPTIONS & typeof ELEMENT_OPTIONS, Exclude<(typeof attributes)[number], Flag>>>;

/** Each attribute is a property too, which takes the attribute's text or the value that the library would. */
export type AttributeProperties = { -readonly [Name in keyof Written]-?: Written[Name] | string | null } & {
  /** A name, `random:text`, RLE, a drawn grid or any other seed. */
  seed: Seed | null | undefined;
} & Record<Flag, boolean>;

/** The attributes, parsed. */
export type Settings = Omit<Options, 'rule'>;

/** Which cells a seed gives. The rule is still text, since its parser comes with the readers. */
export type SeedSettings = Pick<Settings, Exclude<(typeof seedAttributes)[number], 'rule'>> & {
  readonly rule?: unknown;
};

/** The entries whose parsers every board has. A feature brings those of its own attributes. */
export const CORE_OPTIONS = { ...SEED_OPTIONS, ...RUN_OPTIONS, ...LOOK_OPTIONS };

/** An empty attribute counts as absent. */
function givenOn(element: AttributeProperties, names: readonly (keyof AttributeProperties)[]): object {
  return Object.fromEntries(names.flatMap((name) => (element[name] === '' ? [] : [[name, element[name]]])));
}

export function settingsOf(element: AttributeProperties, specs: OptionSpecs): Settings {
  return parseWith(specs, givenOn(element, attributes));
}

export function seedSettingsOf(element: AttributeProperties): SeedSettings {
  const settings = { ...parseWith(SEED_OPTIONS, givenOn(element, seedAttributes)), rule: element.rule || undefined };
  if (!element.wrap) return settings;
  if ((settings.edges ?? 'wrap') === 'wrap') return { ...settings, edges: 'wrap' };
  throw badOption('edges', element.edges, 'wrap, or absent, beside the wrap attribute');
}

/** As in HTML, a flag is on by being there; but `controls="false"` is off, as in a URL. */
export function isFlagOn(value: string | null): boolean {
  try {
    return value !== null && flag()(value, '');
  } catch {
    return true;
  }
}
