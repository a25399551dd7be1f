import type { IncomingMessage, ServerResponse } from 'node:http'
import ipaddr from 'ipaddr.js'

/** Removes the port that some proxies add to an address. A bare IPv6 address stays as it is. */
function withoutPort(hop: string): string {
  return URL.parse(`http://${hop}`)?.hostname.replace(/^\[|\]$/g, '') ?? hop
}

function hopsIn(forwardedFor: string): string[] {
  return forwardedFor
    .split(',')
    .map((hop) => hop.trim())
    .filter(Boolean)
}

export const PROXIES_HEADER = 'Almas-Proxies'

/** Tells a caller of the health check how many proxies it passed, which `almas doctor` compares with TRUSTED_PROXIES. */
export function reportProxies({ url, headers }: IncomingMessage, response: ServerResponse): void {
  if (url === '/api/health')
    response.setHeader(PROXIES_HEADER, hopsIn(String(headers['x-forwarded-for'] ?? '')).length)
}

/**
 * Finds the address that the rate limits count. Each trusted proxy appends one entry to X-Forwarded-For, and
 * the client may have forged any entry before those.
 */
export function clientAddress(socketAddress: string, forwardedFor: string, trustedProxies: number): string {
  const hops = [...hopsIn(forwardedFor), socketAddress]
  const host = withoutPort(hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? socketAddress)
  if (!ipaddr.isValid(host)) return host
  const address = ipaddr.process(host)
  // One household gets a whole /64 of IPv6, so its addresses count as one.
  return String(address.kind() === 'ipv6' ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`) : address)
}
