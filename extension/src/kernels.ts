import type { ServiceManager, Session } from "@jupyterlab/services";

/**
 * Shut down those of the chosen sessions that no browser tab, here or on another computer, is connected to.
 * The server counts no connection to a kernel that is starting, so such a one may be in use in another tab.
 */
export async function shutDownUnused(
  { sessions, kernels }: ServiceManager.IManager,
  chosen: (session: Session.IModel, starting: boolean) => boolean,
): Promise<void> {
  await Promise.all([sessions.refreshRunning(), kernels.refreshRunning()]);
  const unused = [...kernels.running()].filter((kernel) => !kernel.connections);
  const doomed = [...sessions.running()].filter((one) =>
    unused.some(
      ({ id, execution_state }) => id === one.kernel?.id && chosen(one, execution_state === "starting"),
    ),
  );
  await Promise.allSettled(doomed.map((one) => sessions.shutdown(one.id)));
}

export async function defaultKernelName({ kernelspecs }: ServiceManager.IManager): Promise<string> {
  await kernelspecs.ready;
  if (!kernelspecs.specs) throw new Error("The server lists no kernels");
  return kernelspecs.specs.default;
}

/** How long the server may take to notice that a connection was closed, in milliseconds. */
export const CLOSING_TIME = 1000;
