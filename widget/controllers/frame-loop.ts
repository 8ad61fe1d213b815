// One requestAnimationFrame for every board on the page. It stops when none is playing.

type Listener = (now: number) => void;

/** Boards that come after this much of a frame has gone wait for the next, and then go first. */
const FRAME_SHARE_MS = 12;

const listeners = new Set<Listener>();
let request = 0;

function onFrame(now: number): void {
  request = requestAnimationFrame(onFrame);
  const start = performance.now();
  for (const listener of [...listeners]) {
    if (!listeners.delete(listener)) continue;
    listeners.add(listener);
    listener(now);
    if (performance.now() - start > FRAME_SHARE_MS) break;
  }
}

export function setListening(listener: Listener, isListening: boolean): void {
  if (isListening) listeners.add(listener);
  else listeners.delete(listener);
  if (listeners.size) request ||= requestAnimationFrame(onFrame);
  else if (request) {
    cancelAnimationFrame(request);
    request = 0;
  }
}
