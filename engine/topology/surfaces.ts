// Every topology but the plane, the solid board and the plain torus. Edges are joined as Golly joins them.
import { LifeError } from '../base/errors.ts';
import { modulo, type Point, type Size } from '../base/geometry.ts';
import { type Surface, sizeOf, type Topology, torus } from './topology.ts';

/** The axis along which something runs: `x` for the top and bottom edges, `y` for the sides. */
export type Axis = 'x' | 'y';

/** Where a position along an edge comes to after crossing that edge `crossings` times; backward if negative. */
type Join = (position: number, crossings: number) => number;

const straight: Join = (position) => position;

function twisted(length: number, shift = 0): Join {
  return (position, crossings) => (crossings % 2 ? length - 1 - position - shift : position);
}

function named({ width, height }: Size, suffix: string, home: Topology['home']): Topology {
  return { width, height, edges: suffix, suffix, home };
}

function joined(size: Size, suffix: string, joins: Partial<Record<Axis, Join>>): Topology {
  const { width, height } = size;
  const { x: joinX = straight, y: joinY = straight } = joins;
  return named(size, suffix, (x, y) => ({
    x: modulo(joinX(x, Math.floor(y / height)), width),
    y: modulo(joinY(y, Math.floor(x / width)), height),
  }));
}

function lengthAlong(axis: Axis, { width, height }: Size): number {
  return axis === 'x' ? width : height;
}

/** The size as a suffix has it, with `mark` after the length along `axis`. */
function marked({ width, height }: Size, axis: Axis, mark: string): string {
  return axis === 'x' ? `${width}${mark},${height}` : `${width},${height}${mark}`;
}

export function shiftedTorus(axis: Axis, givenShift: number): Surface {
  return (given, fallback) => {
    const size = sizeOf(given, fallback);
    const shift = givenShift % lengthAlong(axis, size);
    if (!shift) return torus(size);
    const join: Join = (position, crossings) => position + crossings * shift;
    return joined(size, `T${marked(size, axis, shift > 0 ? `+${shift}` : `${shift}`)}`, { [axis]: join });
  };
}

/**
 * Only edges of even length can be shifted, and there every shift is taken for a shift of 1.
 * It goes the way that Golly runs it, which is opposite to the diagram in Golly's manual.
 */
export function kleinBottle(axis: Axis, givenShift = 0): Surface {
  return (given, fallback) => {
    const size = sizeOf(given, fallback);
    const length = lengthAlong(axis, size);
    const shift = length % 2 === 0 && givenShift % length ? 1 : 0;
    return joined(size, `K${marked(size, axis, shift ? '*+1' : '*')}`, { [axis]: twisted(length, shift) });
  };
}

export const crossSurface: Surface = (given, fallback) => {
  const size = sizeOf(given, fallback);
  return joined(size, `C${size.width},${size.height}`, { x: twisted(size.width), y: twisted(size.height) });
};

/** The top edge is joined to the left one, and the bottom to the right. */
export const sphere: Surface = ({ cols, rows }, fallback) => {
  if (cols && rows && cols !== rows)
    throw new LifeError('bad-option', `A sphere must be square, and so can't be ${cols} x ${rows}.`, {
      option: 'edges',
    });
  const side = cols ?? rows ?? Math.max(fallback.width, fallback.height);
  const last = 2 * side - 1;
  // Unrolled, the sphere repeats every two sides, as four copies turned about a corner that they share.
  return named({ width: side, height: side }, `S${side}`, (anyX, anyY): Point => {
    const x = modulo(anyX, 2 * side);
    const y = modulo(anyY, 2 * side);
    if (x < side) return y < side ? { x, y } : { x: last - y, y: x };
    return y < side ? { x: y, y: last - x } : { x: last - x, y: last - y };
  });
};

/** A cylinder if it wraps, and else a strip between solid edges. Only `axis` is bounded. */
export function tube(axis: Axis, wraps: boolean): Surface {
  return (given, fallback) => {
    const girth = lengthAlong(axis, sizeOf(given, fallback));
    const size = axis === 'x' ? { width: girth, height: Infinity } : { width: Infinity, height: girth };
    return named(size, `${wraps ? 'T' : 'P'}${axis === 'x' ? `${girth},0` : `0,${girth}`}`, (x, y) => {
      const cell = { x, y };
      const position = modulo(cell[axis], girth);
      return wraps || position === cell[axis] ? { ...cell, [axis]: position } : null;
    });
  };
}
