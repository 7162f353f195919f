// Starts Pyodide from the page's own copy, or from its pinned address.

const NOWHERE = "https://python.invalid/";

// The standard library is a zip of sources, and Python compiles each twice: once only to learn its file's name.
const COMPILE_ONCE = `import functools, zipimport
zipimport._compile_source = functools.lru_cache(1)(zipimport._compile_source)`;

function unpacked(base64) {
  const signs = atob(base64);
  const bytes = new Uint8Array(signs.length);
  for (let at = 0; at < signs.length; at++) bytes[at] = signs.charCodeAt(at);
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}

async function fetched(url, digest) {
  const bytes = digest.match(/../g).map((pair) => parseInt(pair, 16));
  const integrity = `sha256-${btoa(String.fromCharCode(...bytes))}`;
  return (await fetch(url, { integrity, referrerPolicy: "no-referrer" })).body;
}

/** `packed` is empty, or holds each file gzipped and in base64. */
async function startPython({ address, digests, info }, packed) {
  const files = {};
  const load = async (name) => {
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const content = name in packed ? unpacked(packed[name]) : await fetched(address + name, digests[name]);
    files[name] = new Response(content, { headers: { "Content-Type": type } });
  };
  // Pyodide only logs a file that fails to come, and then waits for ever.
  await Promise.all(Object.keys(digests).map(load));
  const module = async (name) => import(URL.createObjectURL(await files[name].blob()));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(module),
  );
  globalThis.fetch = async (url) => files[String(url).slice(NOWHERE.length)];
  return loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: { info, packages: {} },
    createPyodideModule,
    fsInit: (FS, { sitePackages }) => FS.writeFile(`${sitePackages}/sitecustomize.py`, COMPILE_ONCE),
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
}
