import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "../figures.ts";

/** On a free port of loopback. Returns the server's host and port. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.keepAliveTimeout = 0;
  return `127.0.0.1:${server.unref().address().port}`;
}

/** For a program whose first line is its address. */
export async function serve(program, args) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(child.stdout, "data");
  return { url: String(line).trim(), stop: () => child.kill("SIGKILL") };
}

/** `VmRSS` for now, or `VmHWM` for the peak. Linux alone tells it this way. */
export function megabytes(pid, field) {
  const [, kilobytes] = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return kilobytes / 1024;
}

/** Of a process whose threads all last as long as it does, to the nanosecond. */
export function busyMs(pid) {
  const threads = readdirSync(`/proc/${pid}/task`);
  return sum(threads.map((id) => Number.parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8"), 10))) / 1e6;
}

/** Of any process, in steps of 10 ms. */
export function busyTicksMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(user) + Number(system)) * 10;
}
