import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { type Channels, channelsOf } from '../../drawing/color.ts';
import type { Layer } from '../../drawing/drawing.ts';
import type { Colors } from '../../drawing/look.ts';
import { FULL_COVERAGE } from './stamp.ts';

/** One index is left over for a GIF's "unchanged". */
const MOST_COLORS = 255;
const UNKNOWN = 255;
/** Soft edges may fill the palette this far, which leaves the rest for colours that cover whole pixels. */
const MOST_WITH_EDGES = 200;
/** A soft edge takes a colour that is this near, summed over the channels, rather than add one. */
const NEAR_ENOUGH = 12;

/** The colours of an indexed picture, added as painting first makes them. Index 0 is the ground. */
export class Palette {
  readonly colors: Channels[];
  /** The indices of the colours that were first made for a soft edge. */
  readonly edges = new Set<number>();
  readonly #brushes = new Map<string, Brush>();
  readonly #budget: Budget;

  constructor(ground: string, budget: Budget) {
    this.colors = [channelsOf(ground)];
    this.#budget = budget;
  }

  brush(color: string, opacity: number): Brush {
    const key = opacity === 1 ? color : color + opacity;
    let brush = this.#brushes.get(key);
    if (!brush) {
      this.#budget.hold(Brush.BYTES);
      const channels = channelsOf(color);
      brush = new Brush({ ...channels, alpha: channels.alpha * opacity }, this);
      this.#brushes.set(key, brush);
    }
    return brush;
  }

  indexOf(color: Channels, isEdge: boolean): number {
    const { colors } = this;
    this.#budget.spend(PRICES.reuseAnnotation + colors.length * PRICES.visitSquare);
    let nearest = 0;
    let least = Infinity;
    colors.forEach(({ red, green, blue, alpha }, index) => {
      const distance =
        Math.abs(red - color.red) +
        Math.abs(green - color.green) +
        Math.abs(blue - color.blue) +
        Math.abs(alpha - color.alpha);
      if (distance >= least) return;
      least = distance;
      nearest = index;
    });
    const isNew = isEdge
      ? least > NEAR_ENOUGH && colors.length < MOST_WITH_EDGES
      : least > 0 && colors.length < MOST_COLORS;
    if (!isNew) return nearest;
    if (isEdge) this.edges.add(colors.length);
    return colors.push(color) - 1;
  }
}

/** Paints one colour over the palette's. */
export class Brush {
  static readonly BYTES = (FULL_COVERAGE + 1) * 256;
  /** Whether a fully covered pixel's new colour doesn't depend on its old one. */
  readonly isOpaque: boolean;
  readonly #color: Channels;
  readonly #palette: Palette;
  readonly #known = new Uint8Array(Brush.BYTES).fill(UNKNOWN);

  constructor(color: Channels, palette: Palette) {
    this.isOpaque = color.alpha === 255;
    this.#color = color;
    this.#palette = palette;
  }

  /** The index of a pixel that was `under`, once painted. */
  over(under: number, coverage: number): number {
    const known = this.#known[(coverage << 8) | under];
    return known === UNKNOWN ? this.#blend(under, coverage) : known;
  }

  #blend(under: number, coverage: number): number {
    const above = this.#color;
    const below = this.#palette.colors[under];
    const share = (above.alpha / 255) * (coverage / FULL_COVERAGE);
    const total = share + (below.alpha / 255) * (1 - share);
    const mix = (channel: keyof Channels): number =>
      Math.round(below[channel] + ((above[channel] - below[channel]) * share) / total);
    const color = { red: mix('red'), green: mix('green'), blue: mix('blue'), alpha: Math.round(total * 255) };
    const index = share ? this.#palette.indexOf(color, coverage < FULL_COVERAGE) : under;
    this.#known[(coverage << 8) | under] = index;
    return index;
  }
}

/** The brushes of one layer, each looked up when a cell first needs it. */
export class LayerBrushes {
  readonly #brushes: (Brush | undefined)[];
  readonly #layer: Layer;
  readonly #palette: Palette;
  readonly #colors: Colors;

  constructor(layer: Layer, palette: Palette, colors: Colors) {
    this.#brushes = new Array(layer.shading?.fills.length ?? 1).fill(undefined);
    this.#layer = layer;
    this.#palette = palette;
    this.#colors = colors;
  }

  /** The brush for an index of the layer's shading, or for 0 if it has none. */
  at(index: number): Brush {
    return this.#brushes[index] ?? this.#lookUp(index);
  }

  #lookUp(index: number): Brush {
    const { paint, opacity } = this.#layer.shading?.fills[index] ?? this.#layer.mark;
    const brush = this.#palette.brush(paint(this.#colors), opacity);
    this.#brushes[index] = brush;
    return brush;
  }
}
