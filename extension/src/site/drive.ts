// Python waits for the page to answer each request for a file, and JupyterLite answers none that fails.
// match3/storage/browser_drive.py turns this answer into an OSError.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";

export const drivePlugin: JupyterFrontEndPlugin<void> = {
  id: "match3-workshop:drive",
  description: "Tells Python when a file has gone or the browser refuses to store it.",
  autoStart: true,
  activate: async () => {
    const { prototype } = (await import("@jupyterlite/services")).DriveContentsProcessor;
    const process = prototype.processDriveRequest;
    prototype.processDriveRequest = function (request) {
      return process.call(this, request).catch((error) => ({ failed: error?.name ?? "Error" })) as never;
    };
  },
};
