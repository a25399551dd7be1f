import { signIn } from '../support/caller'
import { OWNER } from '../support/owner'
import { atOnce, countStatuses } from '../support/replies'
import { createUser, setClock, useSalon, visitor } from '../support/salon'

useSalon()
beforeEach(() => createUser(OWNER.username, true))

const from = (host) => visitor({ 'x-forwarded-for': `192.0.2.${host}` })
const login = (caller) => caller.post('/api/auth/login', OWNER)
const guess = (caller, username = OWNER.username) =>
  caller.post('/api/auth/login', { username, password: 'a wrong guess' })

it('an address gets ten guesses in 15 minutes, even when it sends them at once', async () => {
  expect(countStatuses(await atOnce(15, () => guess(from(1))))).toEqual({ 401: 10, 429: 5 })
  const refused = await login(from(1))
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '900'])
  expect((await login(from(2))).status).toBe(200)
  setClock('2027-03-01T08:15:00Z')
  expect((await login(from(1))).status).toBe(200)
})

it('signing in rightly uses up nothing', async () => {
  for (let n = 0; n < 12; n++) expect((await login(from(1))).status).toBe(200)
})

it("a stranger on the owner's network who tries many accounts is stopped, and her browser is not", async () => {
  const browser = await signIn(from(1), OWNER)
  await browser.post('/api/auth/logout')
  const replies = await atOnce(52, (n) => guess(from(1), `user${n}@example.org`))
  expect(countStatuses(replies)).toEqual({ 401: 50, 429: 2 })
  expect((await login(browser)).status).toBe(200)
})

it('strangers at many addresses get one guess each, and the owner still gets in', async () => {
  const browser = await signIn(from(200), OWNER)
  await atOnce(50, (n) => guess(from(n)))
  expect([(await guess(from(99))).status, (await guess(from(99))).status]).toEqual([401, 429])
  expect([(await guess(browser)).status, (await login(browser)).status]).toEqual([401, 200])
  expect((await login(from(201))).status).toBe(200)
})

it('a known browser is throttled too', async () => {
  const browser = await signIn(from(1), OWNER)
  expect(countStatuses(await atOnce(11, () => guess(browser)))).toEqual({ 401: 10, 429: 1 })
})
