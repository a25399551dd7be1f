import { once } from 'node:events'
import { Agent, type IncomingMessage, request } from 'node:http'
import { OWNER } from './almas'

export interface Reply {
  status: number
  headers: IncomingMessage['headers']
  bytes: Buffer
  /** The time from sending the request to the reply's last byte. */
  ms: number
}

export interface Caller {
  /** Sends a request. A body that is not a Buffer goes as JSON. */
  send(method: string, path: string, body?: object, headers?: Record<string, string>): Promise<Reply>
  /** As `send`, for a call that must succeed and answers JSON. */
  json<T>(method: string, path: string, body?: object): Promise<T>
  /** The same caller, with her cookies, at another instance. */
  at(port: number): Caller
  /** Makes a second caller with a copy of this one's cookies. */
  copy(): Caller
}

/** Makes a caller on plain `http` with a kept connection, because `fetch` would add its own cost to each timing. */
export function createCaller(port: number, cookies = new Map<string, string>()): Caller {
  const agent = new Agent({ keepAlive: true })

  const send: Caller['send'] = async (method, path, body, ownHeaders) => {
    const headers = {
      'user-agent': 'almas-bench',
      'content-type': 'application/json',
      cookie: [...cookies].map(([name, value]) => `${name}=${value}`).join('; '),
      'x-xsrf-token': cookies.get('XSRF-TOKEN') ?? '',
      ...ownHeaders,
    }
    const startedAt = performance.now()
    const outgoing = request({ host: '127.0.0.1', port, method, path, headers, agent })
    const [incoming] = (await once(
      outgoing.end(Buffer.isBuffer(body) ? body : JSON.stringify(body)),
      'response',
    )) as [IncomingMessage]
    const chunks: Buffer[] = []
    await once(
      incoming.on('data', (chunk: Buffer) => chunks.push(chunk)),
      'end',
    )
    const ms = performance.now() - startedAt
    for (const line of incoming.headers['set-cookie'] ?? []) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line) ?? []
      cookies.set(name, value)
    }
    return { status: incoming.statusCode ?? 0, headers: incoming.headers, bytes: Buffer.concat(chunks), ms }
  }

  return {
    send,
    async json<T>(method: string, path: string, body?: object) {
      const { status, bytes } = await send(method, path, body)
      if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${bytes.toString()}`)
      return JSON.parse(bytes.toString()) as T
    },
    at: (otherPort) => createCaller(otherPort, cookies),
    copy: () => createCaller(port, new Map(cookies)),
  }
}

export async function signInOwner(port: number): Promise<Caller> {
  const owner = createCaller(port)
  await owner.json('POST', '/api/auth/login', OWNER)
  return owner
}
