// What a plain board doesn't need. Loaded for neighbour counts, changes, or cells smaller than pixels.
import type { DrawFigure } from '../canvas/painter.ts';

export { lessonLayers } from '../../engine/drawing/lesson.ts';
export { densityLayers } from '../../engine/drawing/shades.ts';

export const drawFigure: DrawFigure = (context, figure, x, y) => {
  if (figure.kind === 'digit') {
    Object.assign(context, { font: `600 ${figure.size}px system-ui,sans-serif`, textAlign: 'center' });
    context.fillText(String(figure.digit), x + figure.centre, y + figure.centre + figure.size * 0.36);
    return;
  }
  context.beginPath();
  if (figure.kind === 'lines') {
    Object.assign(context, { lineWidth: figure.width, lineCap: 'round' });
    for (const [x0, y0, x1, y1] of figure.lines) {
      context.moveTo(x + x0, y + y0);
      context.lineTo(x + x1, y + y1);
    }
  } else {
    const { size, radius, outline = 1 } = figure;
    const inset = outline / 2;
    context.lineWidth = outline;
    context.roundRect(
      x + figure.x + inset,
      y + figure.y + inset,
      size - outline,
      size - outline,
      Math.max(0, radius - inset),
    );
  }
  context.stroke();
};
