import { designSchema } from '../../design/json-schema.ts';
import type { Action } from '../outcome.ts';

export const action: Action<object> = () => {
  const json = designSchema();
  return { json, text: JSON.stringify(json, undefined, 2) };
};
