import { hkdfSync } from 'node:crypto'
import { EncryptJWT } from 'jose'
import { NextRequest } from 'next/server'
import { issueFirstAdminLink } from '@/lib/accounts/sign-in/server/create-first-admin'
import { isCommonPassword } from '@/lib/accounts/sign-in/server/passwords'
import { readSignInToken, SIGN_IN_COOKIE } from '@/lib/accounts/sign-in/session-cookie'
import { route } from '@/lib/api/server/route'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { HOUR_MS } from '@/lib/platform/time/dates'
import { ask, book } from '../support/bookings'
import { createCaller, signIn } from '../support/caller'
import { NOW, OWNER } from '../support/owner'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { backgroundWrites, createUser, setClock, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()

const statusOf = async (caller, headers) => (await caller.get('/api/auth/me', headers)).status

async function statusAfter(hours, caller, headers) {
  setClock(Date.parse(NOW) + hours * HOUR_MS)
  const status = await statusOf(caller, headers)
  await backgroundWrites()
  return status
}

describe('signing in', () => {
  beforeEach(() => createUser(OWNER.username, true))

  it('sets a cookie that scripts cannot read, and leads only to an admin screen', async () => {
    const owner = visitor()
    const login = (redirectTo) =>
      owner.post('/api/auth/login', { ...OWNER, username: ' Owner@Example.org', redirectTo })
    const { body, headers } = await login('/admin/bookings?q=a')
    expect(body).toEqual({ success: true, redirectTo: '/admin/bookings?q=a' })
    expect(headers.getSetCookie()[0]).toMatch(/^next-auth\.session-token=.*SameSite=Lax; HttpOnly$/)
    expect((await owner.get('/api/auth/me')).body).toMatchObject({ username: OWNER.username, isAdmin: true })
    expect((await login('//other.example/admin')).body.redirectTo).toBe('/admin/dashboard')
    expect((await read.user.findFirst()).passwordHash).toMatch(/^\$argon2id\$/)
  })

  it('answers a wrong password and an unknown account alike', async () => {
    const wrong = await visitor().post('/api/auth/login', { ...OWNER, password: 'wrong' })
    const unknown = await visitor().post('/api/auth/login', { ...OWNER, username: 'nobody@example.org' })
    expect([wrong.status, wrong.headers.getSetCookie()]).toEqual([401, []])
    expect(unknown.body).toEqual(wrong.body)
  })

  it('is needed for the bookings, and a made-up cookie is none', async () => {
    const stranger = visitor({ cookie: 'next-auth.session-token=made.up' })
    expect((await visitor().get('/api/admin/bookings')).status).toBe(401)
    expect((await stranger.get('/api/admin/bookings/1')).status).toBe(401)
    expect((await stranger.put('/api/admin/bookings/1', { status: 'cancelled' })).status).toBe(401)
  })
})

it('runs, repeats and reversals count as common passwords, and ordinary ones do not', async () => {
  const common = ['654321', '987654321', 'abcdef', 'Qwertz', '111111', '12341234', 'drowssap', 'lovelove']
  for (const password of [...common, OWNER.password, 'k7#pqz', '739184', 'ورد وياسمين', 'tk9wtk9w'])
    expect([password, await isCommonPassword(password)]).toEqual([password, common.includes(password)])
})

it('a cookie counts only if it is sealed with the one algorithm', async () => {
  const owner = await signedInAdmin()
  const sub = await readSignInToken({ get: (name) => ({ value: owner.cookies.get(name) }) })
  const purpose = 'NextAuth.js Generated Encryption Key'
  const key = Buffer.from(hkdfSync('sha256', process.env.NEXTAUTH_SECRET, '', purpose, 32))
  const statuses = []
  for (const alg of ['dir', 'A256KW']) {
    const seal = new EncryptJWT({ sub }).setProtectedHeader({ alg, enc: 'A256GCM' })
    owner.cookies.set(SIGN_IN_COOKIE, await seal.encrypt(key))
    statuses.push(await statusOf(owner))
  }
  expect(statuses).toEqual([200, 401])
})

describe('a copied cookie', () => {
  it('stops working when that browser signs in anew, but not when it fails to', async () => {
    const owner = await signedInAdmin()
    const [copy, phone] = [owner.copy(), await signIn(visitor(), OWNER)]
    await owner.post('/api/auth/login', { ...OWNER, password: 'wrong' })
    expect(await statusOf(copy)).toBe(200)
    await signIn(owner, OWNER)
    expect([await statusOf(owner), await statusOf(copy), await statusOf(phone)]).toEqual([200, 401, 200])
  })

  it('stops working when she signs out, while her other device stays signed in', async () => {
    const owner = await signedInAdmin()
    const [copy, phone] = [owner.copy(), await signIn(visitor(), OWNER)]
    expect((await owner.post('/api/auth/logout')).status).toBe(200)
    expect([await statusOf(owner), await statusOf(copy), await statusOf(phone)]).toEqual([401, 401, 200])
  })

  it('stops working when she is deleted', async () => {
    const owner = await signedInAdmin()
    await write((tx) => tx.user.deleteMany())
    expect(await statusOf(owner)).toBe(401)
  })

  it("loses an admin's rights, and only those, when she is demoted", async () => {
    const owner = await signedInAdmin()
    const forAdmins = route({ summary: 'For admins', access: 'users:manage', handler() {} })
    const send = (path, init) => forAdmins(new NextRequest(`http://localhost${path}`, init), {})
    const copy = createCaller(send, { cookies: owner.cookies })
    expect((await copy.get('/')).status).toBe(204)
    await write((tx) => tx.user.updateMany({ data: { isAdmin: false } }))
    expect([(await copy.get('/')).body.code, await statusOf(owner)]).toEqual(['forbidden', 200])
  })
})

describe('a sign-in ends', () => {
  it('after twelve idle hours', async () => {
    const owner = await signedInAdmin()
    expect([await statusAfter(11, owner), await statusAfter(22, owner)]).toEqual([200, 200])
    expect(await statusAfter(34, owner)).toBe(401)
  })

  it('although a screen keeps polling', async () => {
    const owner = await signedInAdmin()
    expect(await statusAfter(11, owner, { 'x-background': '1' })).toBe(200)
    expect(await statusAfter(12, owner)).toBe(401)
  })

  it('after thirty days of steady use', async () => {
    const owner = await signedInAdmin()
    for (let hours = 11; hours < 720; hours += 11) expect(await statusAfter(hours, owner)).toBe(200)
    expect(await statusAfter(720, owner)).toBe(401)
  })
})

describe('anti-forgery', () => {
  it("refuses a signed-in write without this sign-in's own token", async () => {
    const path = `/api/admin/bookings/${await book(1)}`
    const owner = await signedInAdmin()
    const otherToken = (await signIn(visitor(), OWNER)).cookies.get('XSRF-TOKEN')
    for (const token of ['', 'planted', otherToken]) {
      owner.cookies.set('XSRF-TOKEN', token)
      const reply = await owner.put(path, { status: 'cancelled' })
      expect(reply).toMatchObject({ status: 403, body: { code: 'anti_forgery' } })
    }
    expect((await owner.post('/api/auth/logout')).status).toBe(403)
    expect((await owner.get(path)).body.status).toBe('pending')
  })

  it('keeps a foreign page from booking or signing in for its visitor', async () => {
    const foreign = { 'sec-fetch-site': 'cross-site' }
    expect((await ask(1, {}, foreign)).status).toBe(403)
    expect((await visitor().post('/api/auth/login', OWNER, foreign)).status).toBe(403)
  })

  it('knows a foreign page by its origin where the browser says no more', async () => {
    await createUser(OWNER.username, true)
    for (const [headers, status] of [
      [{ origin: 'http://other.example' }, 403],
      [{ origin: 'null' }, 403],
      [{ origin: 'http://blog.salon.example', 'sec-fetch-site': 'same-site' }, 403],
      [{ origin: 'http://salon.example' }, 200],
      [{ origin: 'http://salon.example:8080', 'x-forwarded-host': 'salon.example:8080' }, 200],
      [{ origin: 'https://www.salon.example', 'sec-fetch-site': 'same-origin' }, 200],
    ]) {
      const reply = await visitor({ host: 'salon.example' }).post('/api/auth/login', OWNER, headers)
      expect([headers, reply.status]).toEqual([headers, status])
    }
  })

  it("keeps a foreign page's link from starting a download, and leaves public reads open", async () => {
    const owner = await signedInAdmin()
    const from = (site, path) => owner.get(path, { 'sec-fetch-site': site })
    expect((await from('cross-site', '/api/admin/backup')).body.code).toBe('anti_forgery')
    expect(await read.change.count({ where: { entity: 'backup' } })).toBe(0)
    expect((await from('none', '/api/admin/backup')).status).toBe(200)
    expect((await from('cross-site', '/api/services')).status).toBe(200)
  })
})

describe('the one-time link', () => {
  let token
  beforeEach(async () => {
    token = await issueFirstAdminLink(new Date())
  })
  const redeem = (changes, caller = visitor()) =>
    caller.post('/api/auth/setup', { token, ...OWNER, ...changes })

  it('survives a refused form, then creates the owner and signs her in', async () => {
    expectInvalid(await redeem({ password: 'short' }), 'password')
    expectInvalid(await redeem({ password: 'password' }), 'password')
    expectInvalid(await redeem({ username: 'no address' }), 'username')
    const owner = visitor()
    await redeem({}, owner)
    expect((await owner.get('/api/auth/me')).body).toMatchObject({ username: OWNER.username, isAdmin: true })
    expect(await issueFirstAdminLink(new Date())).toBeNull()
  })

  it('makes one admin, though it and the link of another start are used at once', async () => {
    const tokens = [token, await issueFirstAdminLink(new Date())]
    const replies = await atOnce(4, (n) => redeem({ token: tokens[n % 2], username: `u${n}@example.org` }))
    expect([countStatuses(replies), await read.user.count()]).toEqual([{ 200: 1, 400: 3 }, 1])
  })

  it('cannot be guessed, and lasts a day', async () => {
    expectInvalid(await redeem({ token: 'guessed' }), 'token')
    setClock('2027-03-02T08:00:00Z')
    expectInvalid(await redeem(), 'token')
  })
})
