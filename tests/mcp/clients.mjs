// Both official clients call every tool and read every resource, over both transports.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OldHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

import { guide, program, startProject } from "./project.mjs";

const info = { name: "cairn-tests", version: "1" };
const newClient = (options, revision) => ({
  make: () => new Client(info, options),
  Stdio: StdioClientTransport,
  Http: StreamableHTTPClientTransport,
  revision,
});
const clients = {
  "sdk 1": { make: () => new OldClient(info), Stdio: OldStdio, Http: OldHttp },
  "client 2": newClient({}, "2025-11-25"),
  "client 2, negotiating": newClient({ versionNegotiation: { mode: "auto" } }, "2026-07-28"),
  "client 2, pinned": newClient({ versionNegotiation: { mode: { pin: "2026-07-28" } } }, "2026-07-28"),
};

async function useLibrary({ data, refusal }) {
  const path = "manual/guide.md";
  const paths = (listing) => listing.items.map((item) => item.path);
  assert.ok(paths(await data("ls", {})).includes("manual"));
  assert.deepEqual(paths(await data("tree", { prefix: "manual" })), [path]);
  assert.deepEqual(paths(await data("glob", { pattern: "manual/**/*.md" })), [path]);
  const { content_hash, revision } = await data("stat", { path });
  assert.equal(content_hash, `sha256:${createHash("sha256").update(guide).digest("hex")}`);
  assert.equal((await data("read", { path, revision })).text, guide);
  const tail = await data("read_lines", { path, start_line: 2, end_line: 9 });
  assert.deepEqual([tail.lines, tail.stopped_by], [guide.split("\n").slice(1, 3), "eof"]);
  const [match] = (await data("grep", { pattern: "(?i)LEFTOVER", prefix: "manual" })).items;
  assert.equal([...match.line].slice(match.match_start, match.match_end).join(""), "leftover");
  assert.match(await refusal("read", { path: "manual/none.md" }), /none\.md/);
  assert.match(await refusal("ls", { limit: 5001 }), /5000/);
}

async function useRunsAndCode({ text, data, refusal }) {
  assert.match(await text("select_context", { task: "split leftover cents", max_tokens: 2000 }), /divmod\(cents/);
  const { matches } = await data("search_runs", { query: "divmod", limit: 2 });
  assert.equal(matches.length, 2);
  const { pack, part, position } = matches[0];
  assert.match((await data("read_run", { pack, part, position })).text, /divmod/);

  const { lines, origins } = await data("explain_line", { path: "tally/split.py", line: 1, end_line: 8 });
  const origin = origins[lines[7].origin];
  assert.ok(origin.prompt_text.length > 0);
  assert.match((await data("read_run", { pack: origin.pack, position: origin.step })).text, /divmod/);
  assert.match(await refusal("explain_line", { path: "tally/split.py", line: 999 }), /only \d+ lines/);
  assert.match(await refusal("explain_line", { path: "../outside", line: 1 }), /outside/);
}

async function useMemory({ text, data, refusal, read }, project, fact) {
  assert.equal(JSON.parse(await read("pactx://health")).consumption.estimatedTokens, 0);
  const health = await data("pactx_get_context_health", { estimatedTokensUsed: 119000, modelName: "gpt-4o" });
  assert.equal(health.health.grade, "CRITICAL");
  assert.ok((await text("pactx_record_anchor", { type: "fact", payload: fact })).includes(fact));

  const { contextRevision } = JSON.parse(await read("pactx://status"));
  const payload = `version: "1.1"\nbase_revision: "${contextRevision}"\nstate:\n  new_facts: ["${fact}"]\n`;
  const [, proposalId] = (await text("pactx_propose_mutation", { payload })).match(/\(ID: (PROP-\w+)\)/);
  assert.match(await refusal("pactx_apply_mutation", { proposalId }), /update --proposal/);
  assert.ok(!(await read("pactx://context")).includes(fact));
  project.cairn("memory", "update", "--proposal", proposalId, "--approve", "--yes");
  assert.match(await text("pactx_apply_mutation", { proposalId }), /^Applied/);
  assert.ok((await read("pactx://context")).includes(fact));
}

async function useEverything(client, project, name) {
  // Listing first makes the client check each result against the tool's output schema.
  const { tools } = await client.listTools();
  const { resources } = await client.listResources();
  const unused = new Set([...tools.map((tool) => tool.name), ...resources.map((resource) => resource.uri)]);
  const call = async (tool, given, isError) => {
    const result = await client.callTool({ name: tool, arguments: given });
    assert.equal(result.isError, isError, result.content[0].text);
    if (!isError) unused.delete(tool);
    return result;
  };
  const agent = {
    text: async (tool, given) => (await call(tool, given, false)).content[0].text,
    refusal: async (tool, given) => (await call(tool, given, true)).content[0].text,
    data: async (tool, given) => {
      const result = await call(tool, given, false);
      assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
      return result.structuredContent;
    },
    read: async (uri) => {
      unused.delete(uri);
      return (await client.readResource({ uri })).contents[0].text;
    },
  };
  await useLibrary(agent);
  await useRunsAndCode(agent);
  await useMemory(agent, project, `Seen by ${name}.`);
  assert.deepEqual([...unused], []);
  assert.ok(tools.every((tool) => tool.annotations.openWorldHint === false));
  await assert.rejects(client.callTool({ name: "absent", arguments: {} }), { code: -32602 });
}

test("the official clients", async (suite) => {
  const project = await startProject();
  const { env, cwd, url, headers } = project;
  try {
    for (const [label, { make, Stdio, Http, revision }] of Object.entries(clients)) {
      const transports = {
        stdio: () => new Stdio({ command: program, args: ["serve", "--mcp"], env, cwd }),
        HTTP: () => new Http(url, { requestInit: { headers } }),
      };
      for (const [kind, transport] of Object.entries(transports)) {
        const name = `${label} over ${kind}`;
        await suite.test(name, async () => {
          const client = make();
          await client.connect(transport());
          try {
            if (revision) assert.equal(client.getNegotiatedProtocolVersion(), revision);
            await useEverything(client, project, name);
          } finally {
            await client.close();
          }
        });
      }
      await suite.test(`${label} without a key`, () => assert.rejects(make().connect(new Http(url))));
    }
  } finally {
    await project.stop();
  }
});
