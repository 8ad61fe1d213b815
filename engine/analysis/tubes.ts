// A tube is bounded along one axis only: a cylinder, or a strip between two walls. The plane passes through here as it is.
import { type Point, rect } from '../base/geometry.ts';
import type { Topology } from '../topology/topology.ts';
import type { Track } from './tracks.ts';

/** Whether any pattern, moved anywhere, goes on as it would have: on the plane, a torus or a cylinder. */
export function isSeamless({ suffix }: Topology): boolean {
  return suffix === '' || suffix.startsWith('T');
}

/** Whether a move is along unbounded axes alone. */
export function isFreeMove({ x, y }: Point, { width, height }: Topology): boolean {
  return (x === 0 || width === Infinity) && (y === 0 || height === Infinity);
}

/** Whether an object of the plane is one of the tube too: it never meets a wall, or its own other side. */
export function fitsTube({ box, velocity }: Track, topology: Topology, reach: number): boolean {
  const { width, height } = topology;
  if (isSeamless(topology)) return box.width + reach <= width && box.height + reach <= height;
  const isBetweenWalls = (start: number, length: number, size: number): boolean =>
    size === Infinity || (start >= 0 && start + length <= size);
  return (
    isFreeMove(velocity, topology) &&
    isBetweenWalls(box.x, box.width, width) &&
    isBetweenWalls(box.y, box.height, height)
  );
}

/** On a cylinder, all that stands at one place along it may meet. So a track is taken to go right round. */
export function alongTube(track: Track, topology: Topology): Track {
  if (!isSeamless(topology)) return track;
  const { box, velocity } = track;
  const { width, height } = topology;
  if (width < Infinity) return { box: rect(0, box.y, width, box.height), velocity: { x: 0, y: velocity.y } };
  if (height < Infinity) return { box: rect(box.x, 0, box.width, height), velocity: { x: velocity.x, y: 0 } };
  return track;
}
