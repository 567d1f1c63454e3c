import { spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { TARGET } from "../../browser/stack/server.ts";
import { sum } from "../figures.ts";
import { busyMs, listen } from "./processes.ts";

const ORIGIN_SECRET = "the-secret-that-cloudfront-adds";
const VARIABLES = {
  AWS_LAMBDA_FUNCTION_NAME: "bench",
  AWS_LAMBDA_FUNCTION_VERSION: "1",
  AWS_LAMBDA_FUNCTION_MEMORY_SIZE: "128",
  AWS_REGION: "us-east-1",
  AWS_ACCESS_KEY_ID: "test",
  AWS_SECRET_ACCESS_KEY: "test",
  PARLOUR_TABLE: "parlour",
  PARLOUR_ORIGIN_HASHES: createHash("sha256").update(ORIGIN_SECRET).digest("base64url"),
};

export const CLOUDFRONT_HEADERS = { "x-parlour-origin": ORIGIN_SECRET, "cloudfront-viewer-address": "203.0.113.7:443" };

/** As in the template. */
const megabytesOf = (name) => (["live", "me", "view"].includes(name) ? 128 : 512);

/** The command that runs a function as `make deploy` builds it. */
export const built = (name) => [join(TARGET, "lambda", name, "bootstrap")];

/** A request as API Gateway hands it to a function. */
export function event(method, url, authorization, body) {
  const [path, query = ""] = url.split("?");
  return {
    version: "2.0",
    routeKey: "$default",
    rawPath: path,
    rawQueryString: query,
    headers: { host: "api.test", authorization, ...CLOUDFRONT_HEADERS },
    requestContext: { stage: "$default", timeEpoch: 0, http: { method, path, protocol: "HTTP/1.1" } },
    body,
    isBase64Encoded: false,
  };
}

/** One process, and Lambda's runtime API for it. The process starts with its first event. */
export class Instance {
  private asked = [];
  private pending;

  constructor(command, variables) {
    this.command = command;
    this.variables = variables;
  }

  async prepare() {
    this.server = createServer(async (request, response) => {
      if (request.url.endsWith("/next")) {
        this.asked.push(response);
        return this.handOver();
      }
      const reply = await text(request).catch(() => undefined);
      if (reply === undefined) return;
      request.url.endsWith("/response") ? this.settle.resolve(JSON.parse(reply)) : this.settle.reject(new Error(reply));
      response.writeHead(202).end();
    });
    const env = { ...VARIABLES, ...this.variables, AWS_LAMBDA_RUNTIME_API: await listen(this.server) };
    // A shell waits to become the function, so that the time Node takes to fork is no part of a cold start.
    const waiting = ["-c", 'echo; read _; exec "$@"', "sh", ...this.command];
    this.process = spawn("/bin/sh", waiting, { env, stdio: ["pipe", "pipe", "inherit"] });
    await once(this.process.stdout, "data");
    this.process.stdout.on("data", (line) => process.stdout.write(line));
    return this;
  }

  invoke(event) {
    if (this.process.stdin.writable) this.process.stdin.end("\n");
    this.pending = JSON.stringify(event);
    this.handOver();
    return new Promise((resolve, reject) => (this.settle = { resolve, reject }));
  }

  stop() {
    this.process.kill("SIGKILL");
    this.server.close();
  }

  private handOver() {
    if (!this.pending || this.asked.length === 0) return;
    const headers = {
      "lambda-runtime-aws-request-id": randomUUID(),
      "lambda-runtime-deadline-ms": Date.now() + 30_000,
    };
    this.asked.pop().writeHead(200, headers).end(this.pending);
    this.pending = undefined;
  }
}

/** API Gateway and Lambda: each request goes to an idle instance of its function, or to a new one. */
export class Functions {
  used = { requests: 0 };
  arrivals = [];
  idle = {};
  private all = [];

  constructor(variables) {
    this.variables = variables;
  }

  async start() {
    this.server = createServer(async (request, response) => {
      const { method, url, headers } = request;
      const [, kind, code, action] = /^\/api\/(\w+)(?:\/(\d+))?(?:\/(\w+))?/.exec(url);
      this.arrivals.push({ code, at: performance.now() });
      const name = action ?? (kind === "view" ? "view" : "create");
      const reply = await this.invoke(name, event(method, url, headers.authorization, await text(request)));
      response.writeHead(reply.statusCode, reply.headers).end(reply.body);
    });
    this.url = `http://${await listen(this.server)}`;
    return this;
  }

  async invoke(name, event) {
    const instance = this.idle[name]?.pop() ?? (await this.another(name));
    const began = performance.now();
    const reply = await instance.invoke(event);
    this.used.requests++;
    instance.waitedMs += Math.ceil(performance.now() - began);
    this.idle[name] = [...(this.idle[name] ?? []), instance];
    return reply;
  }

  /** Lambda gives a whole core at 1,769 MB, so with less computing takes that much longer. Waiting does not. */
  gigabyteSeconds() {
    const billed = ({ process, waitedMs, megabytes }) =>
      ((waitedMs + busyMs(process.pid) * (1769 / megabytes - 1)) * megabytes) / 1024 / 1000;
    return sum(this.all.map(billed));
  }

  stop() {
    for (const instance of this.all) instance.stop();
  }

  private async another(name) {
    const instance = await new Instance(built(name), this.variables).prepare();
    this.all.push(Object.assign(instance, { waitedMs: 0, megabytes: megabytesOf(name) }));
    return instance;
  }
}
