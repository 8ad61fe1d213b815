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
        element.members = element.members.filter(isPublic);
        module.path = 'dist/lib/widget/index.js';
        module.declarations = [element];
        module.exports = [
          { kind: 'custom-element-definition', name: element.tagName, declaration: { name: element.name } },
        ];
      },
    },
  ],
};
