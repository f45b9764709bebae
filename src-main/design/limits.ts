/** Characters in a design document. */
export const MAX_DESIGN_LENGTH = 500_000;
/** Lists and maps inside each other. The deepest valid design has six. */
export const MAX_DEPTH = 20;
/** Values in a document, counting an alias as all that it stands for. */
export const MAX_VALUES = 50_000;
/** A long text counts as one value for each run of this many characters. */
export const VALUE_LENGTH = 100;
/** Values, brackets, commas and other marks. A syntax error can be made of each, which costs a kilobyte. */
export const MAX_TOKENS = 100_000;
/** Steps in one aggregate, with those of the aggregates inside it. */
export const MAX_AGGREGATE_STEPS = 200;
/** Rules, once patterns have been expanded. */
export const MAX_RULES = 2_000;
/** Each is matched against every event. */
export const MAX_PATTERNS = 500;
export const MAX_DIAGNOSTICS = 100;

export const DEFAULT_STRENGTH = 2;
export const DEFAULT_LENGTH = 10;
