import { isAbstract, type JavaClass } from '../java/java-class.ts';
import type { JavaProgram } from '../java/java-program.ts';
import type { Syntax } from '../java/syntax.ts';
import { CALLBACK_KINDS } from '../swing.ts';
import { EventScope } from './event-scope.ts';
import type { Block, ListenerCode } from './listener-code.ts';
import { Outliner } from './outliner.ts';
import type { Routines } from './routines.ts';

/** Every listener class of the program, and the lambdas that are found in use as listeners. */
export class ListenerCatalog {
  readonly codes: ListenerCode[] = [];
  readonly #indexes = new Map<Syntax | undefined, number>();
  readonly #program: JavaProgram;
  readonly #outliner: Outliner;
  readonly #scope: EventScope;

  constructor(program: JavaProgram, bundles: Map<string, string>, routines: Routines) {
    this.#program = program;
    this.#outliner = new Outliner(program, routines);
    this.#scope = new EventScope(program, bundles);
    for (const own of program.classes.all) if (!isAbstract(own)) this.#addClass(own);
  }

  /** The index of a class, a lambda or a method reference. Undefined if it is no listener of the program's. */
  indexOf(node: Syntax | undefined): number | undefined {
    if (node && /^(lambda_expression|method_reference)$/.test(node.type) && !this.#indexes.has(node)) {
      const callable = node.type === 'method_reference' ? this.#program.callee(node) : node;
      const type = `${this.#program.classes.around(node)?.name ?? ''}$$Lambda`;
      const body = callable ? this.#outline(callable) : this.#outliner.whole(node, this.#scope);
      this.#add(node, { type, callbacks: [{ name: '', body }] });
    }
    return this.#indexes.get(node);
  }

  #addClass(own: JavaClass): void {
    const { classes } = this.#program;
    const callbacks = [...CALLBACK_KINDS.keys()].flatMap((name) => {
      const method = classes.methods(own, name, 1).find((each) => each.child('body'));
      return method ? [{ name, body: this.#outline(method, own) }] : [];
    });
    // Tables and combo boxes listen to their own models, with the methods that they inherit.
    const isListener = classes
      .libraryTypes(own)
      .some((name) => /(Action|Listener|Adapter|^JTable|^JComboBox)$/.test(name));
    if (isListener || callbacks.length > 0) this.#add(own.node, { type: own.name, callbacks });
  }

  #add(node: Syntax, code: ListenerCode): void {
    this.#indexes.set(node, this.codes.push(code) - 1);
  }

  #outline(callable: Syntax, self?: JavaClass): Block {
    return this.#outliner.outline(callable, {
      scope: this.#scope.entering(callable, ['event']),
      self,
      stack: [],
    });
  }
}
