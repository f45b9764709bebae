import type { SourceSpan } from '../../model/handler.ts';
import type { Block, Choice, Statement, Test } from '../listeners/listener-code.ts';

/** What a listener can learn of an event. */
export interface EventFacts {
  command?: string;
  label?: string;
  /** The ids of the variables that hold its widget. */
  holders: string[];
}

/** The part of a listener's method that runs for one event. */
export interface Fragment {
  span: SourceSpan;
  statements: Statement[];
  /** Equal for fragments that are the same code. */
  meaning: string;
  /** What it would take to tell this event from another with the same code. */
  reads: Set<'command' | 'source'>;
}

type Verdict = boolean | undefined;

/** Walks a method, taking only the branches that the event's facts leave open. */
class Walk {
  readonly statements: Statement[] = [];
  readonly words: string[] = [];
  readonly reads = new Set<'command' | 'source'>();
  readonly asked = new Set<'command' | 'source'>();
  /** How many tests have named the event. */
  recognitions = 0;
  readonly #facts: EventFacts;
  #openChoices = 0;

  constructor(facts: EventFacts) {
    this.#facts = facts;
  }

  /** Returns the narrowest span that is the event's own, and whether the method has certainly returned. */
  block(block: Block): { span: SourceSpan; returned: boolean } {
    let { span } = block;
    let isSettled = false;
    for (const part of block.parts) {
      if (part.kind === 'return') {
        if (this.#openChoices > 0) this.words.push('return');
        return { span, returned: true };
      }
      if (part.kind === 'statement') {
        this.#run(part);
        continue;
      }
      const [before, recognitions] = [this.statements.length, this.recognitions];
      const inner = part.kind === 'block' ? this.#call(part, block.parts.length === 1) : this.#choose(part);
      if (inner.span && !isSettled && this.statements.length > before) {
        span = inner.span;
        isSettled = this.recognitions > recognitions;
      }
      if (inner.returned) return { span, returned: true };
    }
    return { span, returned: false };
  }

  #run(statement: Statement): void {
    this.statements.push(statement);
    this.words.push(String(statement.meaning));
    if (statement.reads) this.reads.add(statement.reads);
  }

  #call(body: Block, isAlone: boolean): { span?: SourceSpan; returned: boolean } {
    if (!isAlone) this.words.push('(');
    const { span } = this.block(body);
    if (!isAlone) this.words.push(')');
    return { span: isAlone || span !== body.span ? span : undefined, returned: false };
  }

  #choose({ test, then, otherwise }: Choice): { span?: SourceSpan; returned: boolean } {
    const verdict = this.#decide(test);
    if (verdict !== undefined) {
      const branch = verdict ? then : otherwise;
      return branch ? this.block(branch) : { returned: false };
    }
    this.#openChoices++;
    const taken = [then, otherwise].flatMap((branch) => {
      const [before, recognitions] = [this.statements.length, this.recognitions];
      this.words.push('{');
      const span = branch && this.block(branch).span;
      this.words.push('}');
      return span && this.statements.length > before
        ? [{ span, names: this.recognitions > recognitions }]
        : [];
    });
    this.#openChoices--;
    const own = taken.length === 1 ? taken[0] : taken.find((branch) => branch.names);
    return { span: own?.span, returned: false };
  }

  #decide(test: Test): Verdict {
    switch (test.kind) {
      case 'statement':
        this.#run(test);
        return undefined;
      case 'not': {
        const verdict = this.#decide(test.test);
        if (verdict === undefined) this.words.push('not');
        return verdict === undefined ? verdict : !verdict;
      }
      case 'all':
      case 'any':
        return this.#combine(test.tests, test.kind === 'any');
      case 'source':
        return this.#answer(
          'source',
          this.#facts.holders.length > 0 ? this.#facts.holders.includes(test.variable) : undefined,
        );
      default: {
        const fold = (text: string) => (test.ignoreCase ? text.toLowerCase() : text);
        const actual = this.#facts[test.kind];
        const verdict = actual === undefined ? undefined : fold(actual) === fold(test.text);
        return this.#answer(test.kind === 'command' ? 'command' : 'source', verdict);
      }
    }
  }

  #combine(tests: Test[], decisive: boolean): Verdict {
    let open = 0;
    for (const test of tests) {
      const verdict = this.#decide(test);
      if (verdict === decisive) return decisive;
      if (verdict === undefined) open++;
    }
    if (open > 1) this.words.push(decisive ? 'or' : 'and');
    return open > 0 ? undefined : !decisive;
  }

  #answer(about: 'command' | 'source', verdict: Verdict): Verdict {
    this.asked.add(about);
    if (verdict === undefined) this.reads.add(about);
    if (verdict) this.recognitions++;
    return verdict;
  }
}

export function fragmentOf(body: Block, facts: EventFacts): Fragment {
  const walk = new Walk(facts);
  const { span } = walk.block(body);
  // An event that no test names may have been misread, so it is not taken to be like any other.
  const reads = walk.recognitions > 0 ? walk.reads : walk.reads.union(walk.asked);
  return { span, statements: walk.statements, meaning: walk.words.join(' '), reads };
}
