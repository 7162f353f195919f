// The page's own kernel. The one line in `execute` is the only code that the extension runs unasked.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { type Kernel, KernelMessage, type ServiceManager, type Session } from "@jupyterlab/services";
import { Token } from "@lumino/coreutils";
import { Signal } from "@lumino/signaling";
import { toBase64 } from "./base64";
import { CLOSING_TIME, defaultKernelName, shutDownUnused } from "./kernels";
import type { Reply, Request } from "./protocol";
import { pause, Queue } from "./queue";
import { learnTexts } from "./texts";
import { workshop } from "./workshop";

/** A path with no folder in it, so the kernel works in the server's root. */
const SESSION = "match3-page";
const IDLE_TIME = 20_000;
/** On the site this may include fetching Python, over a network that a whole class shares. */
const PATIENCE = workshop?.isSite ? 600_000 : 120_000;

export class Python {
  readonly answered = new Signal<this, Reply>(this);
  /** A kernel to ask in place of the page's own. */
  borrow = async (): Promise<Kernel.IKernelConnection | null> => null;
  private readonly queue = new Queue();
  private session: Session.ISessionConnection | null = null;
  private held = false;
  private idleTimer = 0;

  constructor(private readonly services: ServiceManager.IManager) {}

  /** Rejects if the kernel cannot start, dies, hangs or raises. */
  ask(request: Request): Promise<Reply> {
    return this.queue.add(async () => {
      clearTimeout(this.idleTimer);
      try {
        const reply = await execute((await this.borrow()) ?? (await this.connect()), request);
        learnTexts(reply.texts);
        this.answered.emit(reply);
        return reply;
      } catch (error) {
        console.error(error);
        void this.queue.add(() => this.release()); // so that the next try has a new kernel
        throw error;
      } finally {
        this.releaseWhenIdle();
      }
    });
  }

  /** While it is held, an idle kernel stays. */
  hold(held: boolean): void {
    this.held = held;
    this.releaseWhenIdle();
  }

  private async connect(): Promise<Kernel.IKernelConnection> {
    const { sessions } = this.services;
    await sessions.ready;
    const model = await sessions.findByPath(SESSION);
    if (!model || model.id !== this.session?.id || !this.session.kernel) {
      this.session?.dispose();
      const kernel = { name: await defaultKernelName(this.services) };
      this.session = model
        ? sessions.connectTo({ model })
        : await sessions.startNew({ path: SESSION, name: SESSION, type: "match3", kernel });
    }
    if (!this.session.kernel) throw new Error("The session has no kernel");
    return this.session.kernel;
  }

  private releaseWhenIdle(): void {
    clearTimeout(this.idleTimer);
    if (this.held || !this.session) return;
    this.idleTimer = window.setTimeout(() => void this.queue.add(() => this.release()), IDLE_TIME);
  }

  private async release(): Promise<void> {
    const ours = this.session?.id;
    this.session?.dispose();
    this.session = null;
    await pause(CLOSING_TIME);
    await shutDownUnused(
      this.services,
      ({ id, path }, starting) => path === SESSION && (!starting || id === ours),
    ).catch(console.warn);
  }
}

async function execute(kernel: Kernel.IKernelConnection, request: Request): Promise<Reply> {
  const encoded = toBase64(new TextEncoder().encode(JSON.stringify(request)));
  const future = kernel.requestExecute({
    code: `__import__("match3.notebook.page", fromlist=["answer"]).answer("${encoded}")`,
    store_history: false,
    allow_stdin: false,
    stop_on_error: false, // another tab's request may be waiting
  });
  let reply: unknown;
  future.onIOPub = (message) => {
    if (KernelMessage.isExecuteResultMsg(message)) reply = message.content.data["application/json"];
  };
  const timer = setTimeout(() => future.dispose(), PATIENCE);
  const { content } = await future.done.finally(() => clearTimeout(timer));
  if (!reply) throw new Error(`Python gave no answer: ${JSON.stringify(content)}`);
  return reply as Reply;
}

export const IPython = new Token<Python>("match3-workshop:IPython");

export const pythonPlugin: JupyterFrontEndPlugin<Python> = {
  id: "match3-workshop:python",
  description: "Asks the match3 package, through a kernel of the page's own.",
  provides: IPython,
  activate: (app) => new Python(app.serviceManager),
};
