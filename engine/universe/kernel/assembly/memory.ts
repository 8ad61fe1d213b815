const PAGE_BITS = 16;
const SMALLEST_GROWTH_PAGES = 16;

/** Makes the addresses below `end` usable. False if the host refuses. */
export function reserve(end: usize): bool {
  const missingPages = <i32>((end + 0xffff) >> PAGE_BITS) - memory.size();
  return missingPages <= 0 || memory.grow(max(missingPages, SMALLEST_GROWTH_PAGES)) >= 0;
}
