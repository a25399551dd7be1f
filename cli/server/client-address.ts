import { isIPv6 } from 'node:net'

/** One household gets a whole /64, so that is what the limits count. */
function ipv6Network(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean))
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail]
  return `${groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':')}::`
}

/** Each trusted proxy appends one entry to X-Forwarded-For. Whatever stands before those, the client wrote. */
export function clientAddress(socketAddress: string, forwardedFor: string, trustedProxies: number): string {
  const hops = [
    ...forwardedFor
      .split(',')
      .map((hop) => hop.trim())
      .filter(Boolean),
    socketAddress,
  ]
  const address = (hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? socketAddress)
    .replace(/^(?:::ffff:)?([\d.]+)(?::\d+)?$/i, (whole, ipv4: string) => (ipv4.includes('.') ? ipv4 : whole))
    .replace(/^\[(.+)\](?::\d+)?$/, '$1')
  return isIPv6(address) ? ipv6Network(address) : address
}
