import { httpCaller, signIn } from '../support/caller'
import { guestRequest, TOMORROW } from '../support/guests'
import { OWNER } from '../support/owner'
import { atOnce, countStatuses } from '../support/replies'
import { startServer } from '../support/server'
import { createStorage, runSql } from '../support/storage'

let storage, servers

const start = () => startServer({ env: { ...storage.env, RATE_LIMITS: 'off' } })
const callerOf = (n, options) => httpCaller(servers[n % servers.length].url, options)
const race = (time) => atOnce(100, (n) => callerOf(n).post('/api/booking', guestRequest(n, { time })))

beforeAll(async () => {
  storage = await createStorage()
  servers = await atOnce(2, start)
})
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()))
  await storage.remove()
})

it('two instances that start at once set up one salon, and share its sign-ins', async () => {
  for (const [table, rows] of Object.entries({ Salon: 1, Service: 16, Therapist: 1, User: 1 })) {
    expect(await runSql(storage.env, `SELECT "id" FROM "${table}"`)).toHaveLength(rows)
  }
  const { cookies } = await signIn(callerOf(0), OWNER)
  expect((await callerOf(1, { cookies }).get('/api/auth/me')).status).toBe(200)
})

it('100 guests who ask both for one time get as many bookings as there are therapists', async () => {
  expect(countStatuses(await race('10:00'))).toEqual({ 200: 1, 409: 99 })

  await runSql(storage.env, `INSERT INTO "Therapist" ("name", "shifts") VALUES ('Sample Therapist', '[]')`)
  await runSql(storage.env, `UPDATE "Salon" SET "revision" = 'with a colleague'`)
  expect(countStatuses(await race('12:00'))).toEqual({ 200: 2, 409: 98 })

  const { body } = await (await signIn(callerOf(0), OWNER)).get(`/api/admin/bookings?date=${TOMORROW}`)
  const held = body.map(({ time, therapistId }) => `${time} ${therapistId}`)
  expect(held.sort()).toEqual(['10:00 1', '12:00 1', '12:00 2'])
})

it('one key sent to both makes one booking', async () => {
  const request = guestRequest(101, { date: '2027-03-03' })
  const replies = await atOnce(10, (n) =>
    callerOf(n).post('/api/booking', request, { 'idempotency-key': 'k' }),
  )
  expect(countStatuses(replies)).toEqual({ 200: 10 })
  expect(new Set(replies.map(({ body }) => body.bookingId)).size).toBe(1)
})

it('one message sent to both under one key arrives once', async () => {
  const message = { ...guestRequest(101), message: 'A sample question' }
  const replies = await atOnce(10, (n) =>
    callerOf(n).post('/api/contact', message, { 'idempotency-key': 'k' }),
  )
  expect(countStatuses(replies)).toEqual({ 200: 10 })
  expect(await runSql(storage.env, 'SELECT "id" FROM "ContactMessage"')).toHaveLength(1)
})

it('a booking and a sign-in outlive a crash and a restart', async () => {
  const date = '2027-03-04'
  const { cookies } = await signIn(callerOf(0), OWNER)
  const { body } = await callerOf(0).post('/api/booking', guestRequest(102, { date, therapistId: 1 }))
  expect(await servers[1].stop()).toBe(0)
  await servers[0].stop('SIGKILL')

  servers = [await start()]
  const owner = callerOf(0, { cookies })
  const confirmed = await owner.put(`/api/admin/bookings/${body.bookingId}`, { status: 'confirmed' })
  expect(confirmed.body).toMatchObject({ date, time: '14:00', status: 'confirmed' })
  expect((await callerOf(0).post('/api/booking', guestRequest(103, { date, therapistId: 1 }))).status).toBe(
    409,
  )
})
