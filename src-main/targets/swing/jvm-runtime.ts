import type { ProgramProcess } from '../../desktop/sandbox.ts';
import type { Finding } from '../../model/finding.ts';
import type { ProbeHits } from '../../model/test.ts';
import type { Runtime } from '../runtime.ts';
import type { SwingTarget } from './swing-target.ts';

/** A Java program whose widgets are seen in another way than through its probe. */
export class JvmRuntime implements Runtime {
  readonly process: ProgramProcess;
  readonly #jvm: SwingTarget;
  #freeze: Finding | undefined;

  constructor(jvm: SwingTarget) {
    this.#jvm = jvm;
    this.process = jvm.process;
  }

  async takeFindings(hangMs: number): Promise<Finding[]> {
    return this.process.exit ? [] : (await this.#jvm.observe(hangMs)).findings;
  }

  async sampleHang(): Promise<void> {
    this.#freeze = await this.#jvm.sampleFreeze();
  }

  addStack(finding: Finding): Finding {
    return finding.kind === 'hang' ? { ...finding, ...this.#freeze } : finding;
  }

  hits(): Promise<ProbeHits[]> {
    return this.#jvm.hits();
  }

  codeLocations(): string[] {
    return this.#jvm.codeLocations();
  }

  wasSignalled(): boolean | undefined {
    return this.#jvm.wasSignalled();
  }

  notices(): string[] {
    return this.#jvm.notices();
  }

  close(): Promise<void> {
    return this.#jvm.close();
  }
}
