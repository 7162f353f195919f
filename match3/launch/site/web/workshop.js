// Opens the workshop, but only where the browser can keep the work, and only in one tab.

const screen = document.getElementById("m3s-screen");

function show(state) {
  for (const part of screen.querySelectorAll("[data-state]")) part.hidden = part.dataset.state !== state;
}

function storageWorks() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("match3 trial");
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore("trial");
    opening.onsuccess = () => {
      const writing = opening.result.transaction("trial", "readwrite");
      writing.objectStore("trial").put("trial", 1);
      writing.oncomplete = resolve;
      writing.onabort = reject;
    };
  });
}

// Python reaches its files through a service worker, or through shared memory where the host allows that.
async function pythonCanReachFiles() {
  if (crossOriginIsolated) return;
  const { serviceWorker } = navigator;
  const controlled = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  const address = new URL(`${SITE_ROOT}service-worker.js?enableCache=false`, location.href).href;
  const registration = await serviceWorker.register(address);
  // A forced reload goes round the service worker, and an ordinary one brings it back.
  if (!serviceWorker.controller && registration.active?.state === "activated") location.reload();
  if (!serviceWorker.controller) await controlled;
  // JupyterLite would otherwise take the worker for an old one, and replace it under Python's feet.
  localStorage.setItem(`${serviceWorker.controller.scriptURL}-version`, SITE.config.appVersion);
}

// Two tabs would each save their own idea of the notebooks.
function beTheOnlyTab() {
  const name = `match3 ${new URL(SITE_ROOT, location.href).pathname}`;
  const asking = setTimeout(() => show("elsewhere"), 1000);
  for (const button of screen.querySelectorAll("[data-state=elsewhere] button")) {
    button.onclick = () => new BroadcastChannel(name).postMessage("leave");
  }
  return new Promise((resolve, reject) => {
    const hold = () => new Promise(() => resolve(clearTimeout(asking)));
    navigator.locks.request(name, hold).catch(reject);
  });
}

// Into the browser's cache, where the kernel will find it. The kernel itself tells of no progress.
async function fetchPython() {
  const total = Object.values(SITE.sizes).reduce((sum, size) => sum + size);
  const bars = screen.querySelectorAll("progress");
  let done = 0;
  async function fetchOne(path) {
    const response = await fetch(SITE_ROOT + path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const reader = response.body.getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      done += piece.value.length;
      for (const bar of bars) bar.value = done / total;
    }
  }
  // Under a self-made certificate Chrome caches nothing, and everything would be fetched twice.
  if (!crossOriginIsolated) await Promise.all(Object.keys(SITE.sizes).map(fetchOne));
  for (const bar of bars) bar.removeAttribute("value");
}

// Over shared memory, JupyterLite's `coincident` 1.2 takes every `waitAsync` for a promise, and a cell would never
// end. It is none if Python's thread has begun to answer already, and the answer's end may then be still to come.
function allowEarlyAnswers() {
  const { waitAsync } = Atomics;
  if (!crossOriginIsolated || !waitAsync) return;
  async function written(words) {
    const isText = words.length > 2; // else a flag and a length
    do await new Promise((resolve) => setTimeout(resolve));
    while (isText && !words.at(-1));
  }
  Atomics.waitAsync = (words, ...rest) => {
    const waiting = waitAsync(words, ...rest);
    return waiting.async ? waiting : { async: true, value: written(words).then(() => waiting.value) };
  };
}

function startJupyterLite() {
  allowEarlyAnswers();
  const root = new URL(SITE_ROOT, location.href).pathname;
  // Its name is ours, so that no later JupyterLite looks for the work elsewhere.
  const config = { ...SITE.config, ...SITE.languages[lang], contentsStorageName: `match3 ${root}` };
  Object.assign(Object.values(config.litePluginSettings)[0].loadPyodideOptions.env, { MATCH3_LANG: lang, LANGUAGE: lang });
  const fromRoot = (key, value) =>
    /url$/i.test(key) && key !== "themesUrl" && key !== "licensesUrl" ? value.replace(/^\.\//, root) : value;
  document.getElementById("jupyter-config-data").textContent = JSON.stringify(config, fromRoot);
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: SITE.script, onload, onerror }));
  });
}

async function open() {
  if (!isSecureContext) return show("insecure");
  try {
    await Promise.all([storageWorks(), pythonCanReachFiles()]);
    await beTheOnlyTab();
  } catch (error) {
    console.warn(error);
    return show("refused");
  }
  show("loading");
  remembered("visited", "yes");
  try {
    await fetchPython();
    await startJupyterLite(); // the extension takes this screen away
  } catch (error) {
    console.warn(error);
    show("failed");
  }
}

open();
