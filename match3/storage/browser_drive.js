// Wraps the requests that Python's files make of the page. Each is a round trip of several milliseconds, and one
// check would make fifty. So what was read is remembered until the next cell, or for half a second.

(api, { ErrnoError }, { ENOENT, ENOSPC, EIO }) => {
  const REPEATABLE = ["lookup", "getattr", "getmode", "get", "readdir", "put"];
  const send = api.request.bind(api);
  const known = new Map();
  let until = 0;

  // Over shared memory, JupyterLite may parse an answer that the page is still writing, and take the file for missing.
  function sendUntilWhole(request, tries = 5) {
    try {
      return send(request);
    } catch (error) {
      if (error.name !== "SyntaxError" || !REPEATABLE.includes(request.method) || tries === 1) throw error;
      return sendUntilWhole(request, tries - 1);
    }
  }

  function ask(request) {
    const answer = sendUntilWhole(request);
    if (!answer?.failed) return answer;
    // The page's own "not found" is a plain Error. The browser's refusals have names.
    throw new ErrnoError({ Error: ENOENT, QuotaExceededError: ENOSPC }[answer.failed] ?? EIO);
  }

  api.forget = () => known.clear();
  api.request = (request) => {
    const { method, path } = request;
    if (performance.now() > until) {
      known.clear();
      until = performance.now() + 500;
    }
    if (["lookup", "getattr", "get"].includes(method)) {
      const about = known.get(path) ?? known.set(path, {}).get(path);
      if (!(method in about)) about[method] = ask(request);
      return structuredClone(about[method]);
    }
    if (method === "put") known.delete(path);
    else if (method !== "readdir") known.clear();
    return ask(request);
  };

  // In one request, which the browser carries out whole or not at all.
  api.write = (path, format, data) => {
    try {
      api.request({ method: "put", path: api.normalizePath(path), data: { format, data } });
      return 0;
    } catch (error) {
      return error.errno ?? EIO;
    }
  };
  return api;
};
