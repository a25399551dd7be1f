import { type IncomingMessage, request as plainRequest } from 'node:http'
import { request as secureRequest } from 'node:https'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setTimeout as delay } from 'node:timers/promises'
import type { OffSiteFailure } from '../../schemas'
import { StoreError } from './store'

/** A large copy may take hours, so only silence ends a request. */
const SILENCE_MS = 120_000
/** Not every server answers the question before an upload. */
const GO_AHEAD_MS = 2000
const MAX_REPLY_LENGTH = 16 * 1024 * 1024

const FAILURES: Record<number, OffSiteFailure> = {
  401: 'refused',
  403: 'refused',
  404: 'missing',
  409: 'missing',
  413: 'full',
  502: 'unreachable',
  503: 'unreachable',
  504: 'unreachable',
  507: 'full',
}

export interface Call {
  method: string
  url: string
  headers?: Record<string, string>
  body?: { bytes: number; read(): AsyncIterable<Uint8Array> }
  /** The statuses that are no failure, besides those from 200 to 299. */
  allow?: number[]
}

export function textBody(text: string): Call['body'] {
  const bytes = Buffer.from(text)
  return { bytes: bytes.length, read: () => Readable.from(bytes) }
}

export async function textOf(reply: IncomingMessage): Promise<string> {
  let text = ''
  for await (const chunk of reply.setEncoding('utf8')) {
    text += chunk
    if (text.length > MAX_REPLY_LENGTH) throw new StoreError('other', 'an endless reply')
  }
  return text
}

/** The contents of each XML element of this name, in any namespace. They are left escaped. */
export function elements(xml: string, name: string): string[] {
  const tag = `(?:[\\w.-]+:)?${name}`
  const found = xml.matchAll(new RegExp(`<${tag}(?:\\s[^>]*)?(?<!/)>(.*?)</${tag}>`, 'gs'))
  return [...found].map(([, content = '']) => content.trim())
}

async function refusal(reply: IncomingMessage, status: number): Promise<StoreError> {
  const [code = ''] = elements(await textOf(reply).catch(() => ''), 'Code')
  const detail = `HTTP ${status}${/^[A-Za-z]{1,40}$/.test(code) ? ` ${code}` : ''}`
  if (code === 'RequestTimeTooSkewed')
    return new StoreError('refused', detail, "refused access (%); set this server's clock right")
  if (code === 'AuthorizationHeaderMalformed' || (status >= 300 && status < 400))
    return new StoreError(
      'missing',
      detail,
      'lies elsewhere (%); give its final address, and for S3 its ?region=',
    )
  return new StoreError(FAILURES[status] ?? 'other', detail)
}

/**
 * Makes one request, and follows no redirect, which would take the account along. `fetch` is of no use
 * here: Next wraps it, and it may keep a streamed body in memory.
 */
export async function send({ method, url, headers, body, allow }: Call): Promise<IncomingMessage> {
  // An upload asks first. A server that refuses one under way resets the connection, and its reason is lost.
  const asksFirst = method === 'PUT'
  const request = (url.startsWith('https:') ? secureRequest : plainRequest)(url, {
    method,
    headers: {
      'User-Agent': 'Almas',
      ...headers,
      ...(body && { 'Content-Length': body.bytes }),
      ...(asksFirst && { Expect: '100-continue' }),
    },
    agent: false,
    timeout: SILENCE_MS,
  })
  request.on('timeout', () => request.destroy(new StoreError('unreachable', 'no answer')))
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    request.on('response', resolve).on('error', reject)
    const asking = new Promise((go) => request.once('continue', go))
    void Promise.race([asking, delay(asksFirst ? GO_AHEAD_MS : 0, null, { ref: false })])
      .then(() => (body ? pipeline(body.read(), request) : void request.end()))
      .catch(reject)
  })
  const status = reply.statusCode ?? 0
  if (status < 300 || allow?.includes(status)) return reply
  throw await refusal(reply, status).finally(() => request.destroy())
}
