import type { IncomingMessage } from 'node:http'
import { unescape } from 'node:querystring'
import type { Place } from '../place'
import { type Call, elements, send, textBody, textOf } from './http'
import { type Store, StoreError } from './store'

const MULTI_STATUS = 207
const NOT_FOUND = 404
const ASK_FOR_SIZES =
  '<?xml version="1.0"?><propfind xmlns="DAV:"><prop><getcontentlength/></prop></propfind>'

export function webdavStore({ url, account }: Place & { kind: 'webdav' }): Store {
  const signIn = account && Buffer.from(`${account.user}:${account.password}`).toString('base64')
  const urlOf = (name: string): string => url + encodeURIComponent(name)

  function call(method: string, name: string, rest: Partial<Call> = {}): Promise<IncomingMessage> {
    const headers = { ...rest.headers, ...(signIn && { Authorization: `Basic ${signIn}` }) }
    return send({ url: urlOf(name), ...rest, method, headers })
  }

  /** Describes the folder and, at depth 1, its files. Null if there is no such folder. */
  async function describe(depth: '0' | '1', folder = url): Promise<string | null> {
    const headers = { Depth: depth, 'Content-Type': 'application/xml' }
    const reply = await call('PROPFIND', '', {
      url: folder,
      headers,
      body: textBody(ASK_FOR_SIZES),
      allow: [NOT_FOUND],
    })
    const xml = await textOf(reply)
    if (reply.statusCode === NOT_FOUND) return null
    if (reply.statusCode !== MULTI_STATUS) throw new StoreError('other', `HTTP ${reply.statusCode}`)
    return xml
  }

  /** Keeps a mistyped path from passing for a new folder. An account may be barred from the parent, which tells nothing. */
  async function assertParent(): Promise<void> {
    const parent = await describe('0', new URL('..', url).href).catch(() => '')
    if (parent === null) throw new StoreError('missing', `HTTP ${NOT_FOUND}`)
  }

  return {
    async list() {
      const xml = await describe('1')
      if (xml === null) await assertParent()
      return elements(xml ?? '', 'response').flatMap((entry) => {
        const name = unescape(elements(entry, 'href')[0]?.split('/').pop() ?? '')
        return name ? { name, bytes: Number(elements(entry, 'getcontentlength')[0] ?? 0) } : []
      })
    },
    async put(name, body) {
      if ((await describe('0')) === null) await textOf(await call('MKCOL', ''))
      await textOf(await call('PUT', name, { body }))
    },
    get: (name) => call('GET', name),
    async remove(name) {
      await textOf(await call('DELETE', name, { allow: [NOT_FOUND] }))
    },
    async rename(from, to) {
      await textOf(await call('MOVE', from, { headers: { Destination: urlOf(to) } }))
    },
  }
}
