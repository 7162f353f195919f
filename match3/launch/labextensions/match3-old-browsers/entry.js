// anywidget calls AbortSignal.any before it loads a widget's own code, so a widget cannot supply it.
// Chrome has it from 116, Firefox from 124 and Safari from 17.4.
AbortSignal.any ??= (signals) => {
  const joined = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joined.abort(signal.reason);
    signal.addEventListener("abort", () => joined.abort(signal.reason), { signal: joined.signal });
  }
  return joined.signal;
};

// JupyterLab runs this file before it opens a notebook, and then asks for the extension's plugins.
(window._JUPYTERLAB ??= {})["match3-old-browsers"] = {
  init() {},
  get: async () => () => ({ __esModule: true, default: [] }),
};
