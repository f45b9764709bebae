import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A real server on loopback. It saves nothing, so it comes back from a kill with no data. */
export class RedisServer {
  readonly port: number;
  readonly #options: string[];
  #child: ChildProcess | undefined;

  private constructor(port: number, options: string[]) {
    this.port = port;
    this.#options = options;
  }

  static async start(options = (port: string) => ['--port', port]): Promise<RedisServer> {
    const port = await freePort();
    const server = new RedisServer(port, options(String(port)));
    await server.revive();
    return server;
  }

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  get id(): number {
    return this.#child!.pid!;
  }

  async revive(): Promise<void> {
    const server = ['redis-server', '--bind', '127.0.0.1', '--save', '', ...this.#options];
    this.#child = spawn('setpriv', ['--pdeathsig', 'KILL', ...server], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    for await (const line of createInterface(this.#child.stdout!)) {
      if (line.includes('Ready to accept connections'))
        return void setImmediate(() => this.#child?.stdout?.resume());
    }
    throw new Error('redis-server did not start.');
  }

  async kill(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
  }
}
