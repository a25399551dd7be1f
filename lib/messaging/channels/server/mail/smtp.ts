import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { createTransport, type NodemailerError, type Transporter } from 'nodemailer'
import { environment, publicUrl } from '@/lib/platform/runtime/environment'
import type { Setback } from '../channel'
import { readSetback } from './read-setback'

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
}

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '').toLowerCase()
}

/** Whether the relay is local. Its self-made certificate is then accepted, since the connection crosses no network. */
export function isOnThisMachine(url: string): boolean {
  const host = hostOf(url)
  return isIP(host) ? ipaddr.process(host).range() === 'loopback' : host === 'localhost'
}

/** The site's host, as EHLO spells it. Spam filters mark down the library's default, which is often [127.0.0.1]. */
function greetingName(): string {
  const host = hostOf(publicUrl())
  return isIP(host) ? `[${isIP(host) === 6 ? 'IPv6:' : ''}${host}]` : host
}

/** Does one piece of work with the server in `SMTP_URL`. Resolves to null if it succeeds, and else to the reason. */
export async function withMailServer(
  work: (server: Transporter) => Promise<unknown>,
): Promise<Setback | null> {
  const url = environment().SMTP_URL ?? ''
  const tls = isOnThisMachine(url) ? { rejectUnauthorized: false } : {}
  let transport: Transporter | undefined
  try {
    transport = createTransport({ ...TIMEOUTS, name: greetingName(), url, tls })
    await work(transport)
    return null
  } catch (error) {
    return readSetback(error as NodemailerError)
  } finally {
    transport?.close()
  }
}

/**
 * Connects, encrypts and signs in as a mail would, but sends none. It needs `SMTP_URL` and no database. The text
 * `outbox.failures.<failure>` words a setback.
 */
export function verifyMailSignIn(): Promise<Setback | null> {
  return withMailServer((server) => server.verify())
}
