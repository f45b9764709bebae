export { expect } from 'expect';
export { type Check, invariant, property } from '../checks/define.ts';
export type { App, Property, RandomValues, Screen, WidgetState } from '../checks/public-types.ts';
