// Builds the extension into the Python package, and records what it was built from.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

const OUTPUT = JSON.parse(readFileSync("package.json", "utf8")).jupyterlab.outputDir;
const CORE = "node_modules/@jupyterlab/core-meta/core.package.json";

function run(script, ...options) {
  execFileSync(process.execPath, [`node_modules/${script}`, ...options], { stdio: "inherit" });
}

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => statSync(path).isFile() && !path.includes("/."));
}

function digest(path) {
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}

rmSync("lib", { recursive: true, force: true });
run("typescript/bin/tsc");
run("@jupyter/builder/lib/build-labextension.js", "--core-package-file", CORE, ".");

const settings = ["build.mjs", "package.json", "package-lock.json", "tsconfig.json"];
const sources = [...settings, ...filesIn("src"), ...filesIn("style")].sort();
const digests = Object.fromEntries(sources.map((path) => [path, digest(path)]));
writeFileSync(`${OUTPUT}/sources.json`, `${JSON.stringify(digests, null, 1)}\n`);
