/** Whether the host name or IP address refers to the local computer, such as "localhost". */
export function isLoopback(host: string): boolean {
  return /^((.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(host);
}
