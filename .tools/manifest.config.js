import { about, attributes, flagAttributes } from '#options';

const SEED = { name: 'seed', description: 'A name, `random:text`, RLE, a drawn grid or any other seed.' };

/** The attributes come from the option table, where the analyzer can't see them. */
const ATTRIBUTES = [SEED, ...attributes.map((name) => ({ name, description: about[name].description }))].map(
  (attribute) => ({ ...attribute, type: { text: flagAttributes.includes(attribute.name) ? 'boolean' : 'string' } }),
);

export default {
  globs: ['widget/element.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'public-surface',
      packageLinkPhase({ customElementsManifest: { modules } }) {
        const [module] = modules;
        const element = module.declarations.find(({ tagName }) => tagName);
        const isPublic = (member) =>
          !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';
        const fields = ATTRIBUTES.map((one) => ({
          kind: 'field',
          ...one,
          attribute: one.name,
          reflects: one.name === 'paused',
        }));
        element.members = [...fields, ...element.members.filter(isPublic)];
        element.attributes = ATTRIBUTES.map((one) => ({ ...one, fieldName: one.name }));
        module.path = 'dist/lib/widget/index.js';
        module.declarations = [element];
        module.exports = [
          { kind: 'custom-element-definition', name: element.tagName, declaration: { name: element.name } },
        ];
      },
    },
  ],
};
