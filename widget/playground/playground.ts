import '../index.ts';
import { Playground } from './app.ts';
import { Catalogue } from './panels/catalogue.ts';
import { DownloadButton } from './panels/download-button.ts';
import { Explain } from './panels/explain.ts';
import { Field } from './panels/field.ts';
import { Findings } from './panels/findings.ts';
import { Options } from './panels/options.ts';
import { Picture } from './panels/picture.ts';
import { Scrubber } from './panels/scrubber.ts';
import { Share } from './panels/share.ts';

/** The page comes last, since it renders the others as soon as it is defined. */
const ELEMENTS = {
  'life-catalogue': Catalogue,
  'life-download': DownloadButton,
  'life-explain': Explain,
  'life-field': Field,
  'life-findings': Findings,
  'life-options': Options,
  'life-picture': Picture,
  'life-scrubber': Scrubber,
  'life-share': Share,
  'life-playground': Playground,
};

for (const [tag, element] of Object.entries(ELEMENTS)) customElements.define(tag, element);
