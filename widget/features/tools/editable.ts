// What `editable` adds: drawing, selecting, pasting, and undoing them.
import type { Workbench } from '../../workbench.ts';
import { Editor } from './editing/editor.ts';

export function attach(bench: Workbench): void {
  Editor.of(bench);
}
