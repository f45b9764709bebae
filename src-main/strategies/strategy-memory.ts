/** Plain JSON. Callers store it and hand it back without looking inside. */
export interface StrategyMemory {
  version: number;
}
