/** Whether a host's name or address means "this computer" to whoever uses it. */
export function isLoopback(host: string): boolean {
  return /^((.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(host);
}
