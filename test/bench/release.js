// The last release, built from git, as the peer of the paired sections.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

export const RELEASE = '4c49da6';

/** The folder of the built release. It runs on this checkout's packages, so that only our own code differs. */
export function releaseFolder() {
  const folder = resolve('dist/bench', RELEASE);
  // The build writes the manifest last.
  if (existsSync(`${folder}/dist/custom-elements.json`)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  symlinkSync(resolve('node_modules'), `${folder}/node_modules`);
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 }),
  });
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder, stdio: 'inherit' });
  return folder;
}
