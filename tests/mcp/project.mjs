import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const program = process.argv[2];
export const guide = "# Tally\nShares add up.\nAção: 日本 😀 leftover cents go to the first.\n";

// The demo project in a home folder of its own, with a memory, a library and a running server.
export async function startProject() {
  const home = mkdtempSync(join(tmpdir(), "cairn-mcp-"));
  const env = { HOME: home, USERPROFILE: home, PATH: process.env.PATH, LANG: "C.UTF-8", CAIRN_LANG: "en" };
  const cwd = execFileSync(program, ["demo"], { env, encoding: "utf8" }).trim();
  const cairn = (...words) => execFileSync(program, words, { env, cwd, encoding: "utf8", stdio: "pipe" });
  cairn("memory", "init");
  const { token } = JSON.parse(cairn("keys", "create", "--name", "test", "--scope", "admin", "--json"));
  const headers = { Authorization: `Bearer ${token}` };

  const server = spawn(program, ["serve", "--http", "--port", "0"], { env, cwd, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill();
    await exited;
    rmSync(home, { recursive: true });
  };
  try {
    const { value: banner } = await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next();
    const url = new URL(banner.match(/http:\S+\/mcp/)[0]);
    const put = {
      kind: "put",
      source_key: "guide",
      source_version: "1",
      path: "manual/guide.md",
      doc_class: "editable",
      file_format: "md",
      text: guide,
      provenance: { producer: "test", producer_version: "1", confidence: null, warnings: [] },
    };
    const submission = { run_id: "run", sequence: 1, is_full_scan: false, operations: [put] };
    const body = JSON.stringify({ writer_id: "test", writer_prefix: "manual", submission });
    const receipt = await fetch(new URL("/api/ctxfs/submissions", url), { method: "POST", headers, body });
    assert.equal((await receipt.json()).state, "applied");
    return { env, cwd, cairn, url, headers, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
