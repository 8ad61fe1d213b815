/**
 * Gives an array's memory back at once, where the runtime can, and leaves every view of it empty.
 * Left to the collector, the memory of several large files would pile up.
 */
export function discard({ buffer }: ArrayBufferView): void {
  (buffer as { transfer?(length: number): unknown }).transfer?.(0);
}
