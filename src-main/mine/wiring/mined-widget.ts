import type { SourcePlace } from '../../model/handler.ts';
import type { WidgetRole } from '../swing.ts';

export interface MinedListener {
  kind: string;
  /** Its index among the mined listeners. Absent for a library's, or one that could not be traced. */
  code?: number;
  /** The lambdas that it holds and may call, by the same index. */
  delegates: number[];
  /** Equal for listeners that see the same objects and values, and so act alike if their code does. */
  state: string;
  /** Whether it is known to be a library's. */
  stock: boolean;
  /** Where it is added. */
  place: SourcePlace;
}

/** A widget, or a key binding, as the source builds it. */
export interface MinedWidget {
  /** The best words for it. */
  name: string;
  role: WidgetRole;
  place: SourcePlace;
  label?: string;
  command?: string;
  /** Its key or accelerator, such as `control+shift+d`. */
  stroke?: string;
  /** The ids of the variables that hold it. */
  holders: string[];
  /** The ids of the variables that hold an array, list or button group with it inside. */
  collections: string[];
  listeners: MinedListener[];
  /** Whether it may have listeners besides these. */
  escaped: boolean;
}
