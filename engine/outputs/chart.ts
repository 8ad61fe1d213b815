export { plotOutput } from './plot.ts';
