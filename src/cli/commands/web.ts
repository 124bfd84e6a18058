// `guess web`: the built page, served or written out.

import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { createServer, type Server } from "node:http";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { isLoopback } from "../../core/text/address.js";
import { printable } from "../../core/text/safe.js";
import { drawQrCode } from "../draw/qr-code.js";
import { numberArgument } from "../io/arguments.js";
import { codeOf, Failure, reasonFor, usageError } from "../io/failure.js";
import { print, say } from "../io/output.js";
import { SIGNAL_EXITS } from "../io/signals.js";

export interface WebOptions {
  readonly port: string;
  /** True, for `--host` alone, means every network that this computer is on. */
  readonly host?: string | true;
  readonly open: boolean;
  readonly out?: string;
  readonly site?: string;
}

const THIS_COMPUTER = "127.0.0.1";
const EVERY_NETWORK = "0.0.0.0";

export async function web(options: WebOptions): Promise<void> {
  const page = readFileSync(join(__dirname, "..", "index.html"));
  if (options.out !== undefined) writePage(page, options.out);
  if (options.site !== undefined) writeSite(options.site);
  if ((options.out ?? options.site) !== undefined) return;

  const wanted = numberArgument("--port", options.port, { min: 0, max: 65_535 });
  const host = options.host === true ? EVERY_NETWORK : (options.host ?? THIS_COMPUTER);
  // To Node an empty host means every network, which nobody should get by accident.
  if (host.trim() === "") throw usageError("--host was given an empty address.");
  const port = await listen(servePage(page), host, wanted);
  process.on("SIGINT", () => process.exit(SIGNAL_EXITS.SIGINT));

  const url = (name: string): string =>
    `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
  const isEveryNetwork = host === EVERY_NETWORK || host === "::";
  const local = url(isEveryNetwork ? THIS_COMPUTER : host);
  const shared = (isEveryNetwork ? networkAddresses() : [host])
    .filter((name) => !isLoopback(name))
    .map(url);
  print(`Guess My Number is at ${local}`);
  for (const address of shared) print(`Pupils type: ${address}`);
  if (isEveryNetwork && shared.length === 0)
    say("This computer is on no network, so nobody else can reach it.");
  if (shared[0] && process.stdout.isTTY) for (const line of drawQrCode(shared[0])) print(line);
  say("Press Ctrl-C to stop.");
  // The page makes links from the address that it was opened at, so open the pupils' address.
  if (options.open && process.stdout.isTTY) openBrowser(shared[0] ?? local);
}

function writePage(page: Buffer, file: string): void {
  try {
    writeFileSync(file, page);
  } catch (error) {
    throw new Failure(`Cannot write ${file}. ${reasonFor(error)}`);
  }
  say(`Wrote the page to ${printable(file)}`);
}

function writeSite(folder: string): void {
  const built = join(__dirname, "..", "site");
  if (folder === "")
    throw usageError("--site was given an empty name. For this folder, write a dot.");
  const names = readdirSync(built);
  try {
    const foreignFile = names.find((name) => !mayReplace(join(folder, name), join(built, name)));
    if (foreignFile)
      throw new Error(
        `Its ${foreignFile} is not one that guess wrote, so nothing was written. Move that file, or choose another folder.`,
      );
    mkdirSync(folder, { recursive: true });
    for (const name of names) copyFileSync(join(built, name), join(folder, name));
  } catch (error) {
    throw new Failure(`Cannot write the site to ${folder}. ${reasonFor(error)}`);
  }
  say(`Wrote the site to ${printable(folder)}`);
  say("Served over https, it installs on a home screen and opens offline.");
}

/** Recognises the page and the service worker of any release. The other files never change. */
const OUR_SIGNATURE = /<p id="cannot-run">\s*Guess My Number cannot run|`guess-my-number \$\{/;

function mayReplace(path: string, ours: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats === undefined;
  const bytes = readFileSync(path);
  return bytes.equals(readFileSync(ours)) || OUR_SIGNATURE.test(bytes.toString());
}

/** The page comes from memory, so no request can reach the disk. */
function servePage(page: Buffer): Server {
  return createServer(({ method, url = "" }, response) => {
    const [, link] = /^\/(?:index\.html)?%23(.*)/.exec(url) ?? [];
    if (method !== "GET" && method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (/^\/(index\.html)?(\?|$)/.test(url)) {
      const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" };
      response.writeHead(200, headers).end(page);
    } else if (link !== undefined) {
      response.writeHead(302, { Location: `/#${unescapedLink(link)}` }).end();
    } else {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("The game is at /\n");
    }
  });
}

/**
 * Chat apps escape either just the # of a link, or all of it. A link that still has a bare = or &
 * is of the first kind, and needs no decoding.
 */
function unescapedLink(link: string): string {
  if (/[=&]/.test(link.replace(/\?.*/, ""))) return link;
  return link.replace(/%(3D|26|25)/gi, decodeURIComponent);
}

/** Gives the port in use, which differs from the wanted one when that is 0. */
async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (codeOf(error) !== "EADDRINUSE") {
      throw new Failure(`Cannot serve on ${host}, port ${port}. ${reasonFor(error)}`);
    }
    throw new Failure(
      `Port ${port} is already in use, perhaps by another guess web. Stop that, or choose another with --port.`,
    );
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => say("No browser could be opened. Type the address into one."))
    .unref();
}
