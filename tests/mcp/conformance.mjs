// The official conformance scenarios that need no made-up tools, against the real server.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { startProject } from "./project.mjs";

const runner = fileURLToPath(new URL("node_modules/@modelcontextprotocol/conformance/dist/index.js", import.meta.url));
// The runner expects a global File, which Debian 12's Node.js 18 keeps in a module.
const preload = 'data:text/javascript,import { File } from "node:buffer"; globalThis.File = File;';
const scenarios = ["server-initialize", "ping", "tools-list", "resources-list", "dns-rebinding-protection"];

// The runner cannot send a key, so this adds one. Host and Origin pass on, but for the port.
async function startKeyHolder({ url, headers }) {
  const holder = createServer((incoming, outgoing) => {
    const passed = { ...incoming.headers, ...headers };
    for (const name of ["host", "origin"].filter((header) => header in passed))
      passed[name] = passed[name].replace(`:${holder.address().port}`, `:${url.port}`);
    const forwarded = request(url, { method: incoming.method, headers: passed }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(forwarded);
  });
  await once(holder.listen(0, "127.0.0.1"), "listening");
  return holder;
}

test("conformance", async (suite) => {
  const project = await startProject();
  const holder = await startKeyHolder(project);
  const url = `http://127.0.0.1:${holder.address().port}/mcp`;
  try {
    for (const scenario of scenarios) {
      await suite.test(scenario, async () => {
        const words = ["--import", preload, runner, "server", "--url", url, "--scenario", scenario];
        const { stdout } = await promisify(execFile)(process.execPath, words, { cwd: project.cwd });
        assert.match(stdout, /Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
      });
    }
  } finally {
    holder.close();
    await project.stop();
  }
});
