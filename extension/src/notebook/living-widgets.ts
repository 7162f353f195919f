import type { ISessionContext } from "@jupyterlab/apputils";
import { KernelMessage } from "@jupyterlab/services";

const ENDINGS = ["restarting", "autorestarting", "terminating", "dead"];

/** Follows which widgets a notebook's kernel holds. A widget's id is that of its comm. */
export class LivingWidgets {
  /** False from the opening of the notebook until its kernel has said. */
  known = false;
  private readonly ids = new Set<string>();

  constructor(
    private readonly session: ISessionContext,
    private readonly changed: () => void,
  ) {
    session.iopubMessage.connect((_, message) => this.overhear(message));
    session.statusChanged.connect((_, status) => ENDINGS.includes(status) && this.forgetAll());
    session.sessionChanged.connect((_, { newValue }) => newValue === null && this.forgetAll());
    session.kernelChanged.connect(() => this.recount());
    session.connectionStatusChanged.connect(() => this.recount());
    this.recount();
  }

  has(id: string): boolean {
    return this.ids.has(id);
  }

  private overhear(message: KernelMessage.IMessage): void {
    if (KernelMessage.isCommOpenMsg(message)) this.ids.add(message.content.comm_id);
    if (KernelMessage.isCommCloseMsg(message) && this.ids.delete(message.content.comm_id)) this.changed();
    // This is all that is heard of a restart from another tab.
    if (message.header.msg_type === "shutdown_reply") this.forgetAll();
  }

  private forgetAll(): void {
    this.ids.clear();
    this.known = true;
    this.changed();
  }

  /** Asks the kernel for its comms, which runs no code. With no connection, no widget can answer a click. */
  private recount(): void {
    const kernel = this.session.session?.kernel;
    if (kernel?.connectionStatus !== "connected") {
      this.ids.clear();
      this.changed();
      return;
    }
    kernel.requestCommInfo({ target_name: "jupyter.widget" }).then(
      ({ content }) => {
        for (const id of Object.keys(content.status === "ok" ? content.comms : {})) this.ids.add(id);
        this.known = true;
        this.changed();
      },
      () => undefined, // a restart cancels the question, and brings another
    );
  }
}
