/**
 * Shows one of a figure's captions under the board. The others lie unseen in the same place, so that the box is as
 * tall as the longest needs and the page doesn't move between them.
 */
export function showCaption(story: HTMLElement, all: readonly (string | undefined)[], shown: string | undefined): void {
  const lines = [...story.children] as HTMLElement[];
  for (const text of [...all, shown]) {
    if (!text || lines.some((line) => line.textContent === text)) continue;
    const line = Object.assign(document.createElement('span'), { textContent: text });
    lines.push(story.appendChild(line));
  }
  for (const line of lines) line.style.visibility = line.textContent === shown ? '' : 'hidden';
}
