import { createServer } from 'node:http'
import { request } from '@/lib/platform/http/client'
import { catalogClient } from '@/lib/salon/catalog/client'
import { adminRequest } from './admin-client'

let replies, received, waits, server
const realFetch = fetch
const realSetTimeout = setTimeout

beforeAll(async () => {
  server = createServer((incoming, outgoing) => {
    received.push(incoming)
    const [status, body, type = 'application/json'] = replies.shift()
    if (status === 'lost') return incoming.socket.destroy()
    outgoing
      .writeHead(status, { 'content-type': type })
      .end(typeof body === 'string' ? body : JSON.stringify(body))
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  globalThis.fetch = (path, init) => realFetch(`http://127.0.0.1:${server.address().port}${path}`, init)
  globalThis.setTimeout = (resume, delay) => (waits.push(delay), realSetTimeout(resume))
})

afterAll(() => {
  server.closeAllConnections()
  server.close()
})

beforeEach(() => {
  ;[replies, received, waits] = [[], [], []]
  const stored = new Map([['authState', 'true']])
  globalThis.document = { cookie: 'a=1; XSRF-TOKEN=abc', documentElement: { lang: 'tr' } }
  globalThis.localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  }
  globalThis.location = { pathname: '/admin/bookings', search: '?q=a', assign: jest.fn() }
})

it('sends the anti-forgery token and the language of the page', async () => {
  replies = [[200, { ok: 1 }]]
  expect(await request('GET /test', { query: { a: 1, b: undefined, c: '' } })).toEqual({ ok: 1 })
  expect(received[0]).toMatchObject({
    url: '/api/test?a=1',
    headers: { 'x-xsrf-token': 'abc', 'accept-language': 'tr' },
  })
})

describe('retries', () => {
  it('stop at three, each waiting half as long again', async () => {
    replies = [408, 429, 503, 504, 200].map((status) => [status, {}])
    await expect(request('GET /test', { retries: 9 })).rejects.toMatchObject({ status: 504 })
    expect(waits).toEqual([1000, 1500, 2250])
  })

  it.each([400, 403, 404, 409, 501])('leave out %d', async (status) => {
    replies = [[status, {}]]
    await expect(request('GET /test', { retries: 3 })).rejects.toMatchObject({
      message: `API error: ${status}`,
    })
    expect(received).toHaveLength(1)
  })
})

describe('a write', () => {
  const THREE_TRIES = [['lost'], ['lost'], ['lost']]
  /** The question about the outcome gets no reply either. */
  const LOST = [...THREE_TRIES, ['lost']]
  const OK = [200, { success: true }]
  const post = (options) => request('POST /contact', options).catch((error) => error.outcome)
  const move = (time) => request('PUT /visit', { body: { time } }).catch((error) => error.outcome)
  /** Each request's key, as its place among the different ones. */
  function keysSent() {
    const writes = received.filter(({ method }) => method !== 'GET')
    const keys = writes.map(({ headers }) => headers['idempotency-key'])
    expect(keys).not.toContain(undefined)
    return keys.map((key) => [...new Set(keys)].indexOf(key))
  }

  it('is sent again under its key until a reply comes, and the next has a new key', async () => {
    replies = [['lost'], [504, '<html>', 'text/html'], OK, OK]
    expect([await post(), await post()]).toEqual([{ success: true }, { success: true }])
    expect(keysSent()).toEqual([0, 0, 0, 1])
  })

  it('keeps its key for the next press while its outcome is open, also past a refusal', async () => {
    replies = [...LOST, [400, {}], [409, { code: 'already_done' }], OK]
    expect([await post(), await post(), await post()]).toEqual(['unknown', 'failed', 'done'])
    await post()
    expect(keysSent()).toEqual([0, 0, 0, 0, 0, 1])
  })

  it('is asked about after three tries, and the answer for a shared key proves only a failure', async () => {
    const asked = (isSaved) => [...THREE_TRIES, [200, { isSaved }]]
    replies = [...asked(false), ...asked(true), ...asked(false), OK]
    expect([await post(), await post(), await post()]).toEqual(['failed', 'unknown', 'failed'])
    expect(received[3]).toMatchObject({
      url: '/api/outcome',
      headers: { 'idempotency-key': received[0].headers['idempotency-key'] },
    })
    await post()
    expect(new Set(keysSent())).toEqual(new Set([0]))
  })

  it('that is found saved gives up its key, so that the same again is a new write', async () => {
    replies = [...THREE_TRIES, [200, { isSaved: true }], OK]
    expect([await post(), await post()]).toEqual(['done', { success: true }])
    expect(keysSent()).toEqual([0, 0, 0, 1])
  })

  it('finds the open key again after a reload', async () => {
    const stored = new Map()
    globalThis.sessionStorage = {
      getItem: (name) => stored.get(name) ?? null,
      setItem: (name, value) => stored.set(name, value),
    }
    const keyAfterLoading = () =>
      jest.isolateModulesAsync(async () => {
        const { beginWrite } = await import('@/lib/platform/http/idempotency-key')
        received.push({ headers: { 'idempotency-key': beginWrite().key } })
      })
    await keyAfterLoading()
    await keyAfterLoading()
    expect(keysSent()).toEqual([0, 0])
  })

  it('takes a new key when an edit returns to an earlier value', async () => {
    replies = [...LOST, ...LOST, ...LOST, OK]
    for (const time of ['14:00', '15:00', '14:00', '14:00']) await move(time)
    expect(keysSent()).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2, 2])
  })

  it('has failed if the server says so or the browser was offline, and is open if the server cannot tell', async () => {
    replies = [[500, {}], ['lost'], ['lost'], ['lost'], [503, {}], [503, {}], ...LOST, OK]
    expect(await post()).toBe('failed')
    Object.defineProperty(globalThis, 'navigator', { value: { onLine: false }, configurable: true })
    expect(await post()).toBe('failed')
    navigator.onLine = true
    expect(await post()).toBe('unknown')
    navigator.onLine = false
    expect(await post()).toBe('unknown')
    delete globalThis.navigator
    await post()
  })

  it("keeps a caller's own key and delay", async () => {
    replies = [['lost'], OK]
    await post({ retries: 2, retryDelay: 1500, headers: { 'Idempotency-Key': 'k' } })
    expect(received.map(({ headers }) => headers['idempotency-key'])).toEqual(['k', 'k'])
    expect(waits).toEqual([1500])
  })
})

it.each([
  [[409, { message: 'Taken' }], 'Taken', 409],
  [[404, '<html>', 'text/html'], 'API returned HTML instead of JSON. Status: 404', 404],
  [[400, 'x'.repeat(150), 'text/plain'], `API error: 400. ${'x'.repeat(100)}`, 400],
  [[200, '{broken'], 'Invalid JSON response from API: /api/test', 0],
])('describes the reply %j', async (reply, message, status) => {
  replies = [reply]
  await expect(request('GET /test')).rejects.toMatchObject({ message, status, endpoint: '/api/test' })
})

describe('admin calls', () => {
  it('retry once and read 204 as empty', async () => {
    replies = [
      [502, {}],
      [204, ''],
    ]
    expect(await adminRequest('DELETE /admin/services/{id}', { params: { id: 1 } })).toEqual({})
    expect(received[1]).toMatchObject({ method: 'DELETE', url: '/api/admin/services/1' })
  })

  it('stay signed in on 403, and go to the login page on 401', async () => {
    replies = [
      [403, {}],
      [401, {}],
    ]
    await expect(adminRequest('GET /admin/users')).rejects.toMatchObject({ message: 'Admin API error: 403' })
    expect(localStorage.getItem('authState')).toBe('true')
    await expect(adminRequest('GET /admin/users')).rejects.toMatchObject({ status: 401 })
    expect(localStorage.getItem('authState')).toBeNull()
    expect(location.assign).toHaveBeenCalledWith('/admin/login?from=%2Fadmin%2Fbookings%3Fq%3Da')
  })

  it('leave the address of the login page alone on a late 401', async () => {
    replies = [[401, {}]]
    location.pathname = '/admin/login'
    await expect(adminRequest('GET /admin/users')).rejects.toMatchObject({ status: 401 })
    expect(location.assign).not.toHaveBeenCalled()
  })
})

describe('the catalogue', () => {
  const [first, second] = [[{ slug: 'a' }], [{ slug: 'b' }]]

  it('is kept for five minutes, and beyond them if a refresh fails', async () => {
    let now = 0
    const catalog = catalogClient(() => now)
    replies = [
      [200, first],
      [500, {}],
      [500, {}],
      [500, {}],
      [200, second],
    ]
    await catalog.services()
    now = 299_999
    expect(await catalog.service('a')).toEqual(first[0])
    expect(received).toHaveLength(1)
    now = 300_000
    expect(await catalog.services()).toEqual(first)
    expect(received).toHaveLength(4)
    expect(await catalog.services()).toEqual(second)
  })

  it('is fetched again after an edit in another tab', async () => {
    const [site, backOffice] = [catalogClient(() => 1), catalogClient(() => 1)]
    replies = [
      [200, first],
      [200, second],
    ]
    await site.services()
    backOffice.clear()
    expect(await site.services()).toEqual(second)
  })
})
