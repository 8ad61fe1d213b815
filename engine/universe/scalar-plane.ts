export { PlainUniverse as ScalarPlane } from './plain-universe.ts';
