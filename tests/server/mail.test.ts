import { httpCaller, signIn } from '../support/caller'
import { guestRequest } from '../support/guests'
import { startMailServer } from '../support/mail-server'
import { OWNER } from '../support/owner'
import { atOnce } from '../support/replies'
import { startServer } from '../support/server'
import { createStorage, runSql } from '../support/storage'

let storage, smtp
let servers = []

async function start(count, now) {
  servers = await atOnce(count, () => startServer({ env: { ...storage.env, ...smtp.env }, now }))
}
const stopAll = (signal) => Promise.all(servers.map((server) => server.stop(signal)))
const book = (n, changes) =>
  httpCaller(servers[0].url).post(
    '/api/booking',
    guestRequest(n, { date: '2027-03-03', locale: 'en', ...changes }),
  )
const isReminder = ({ subject }) => subject.startsWith('Reminder')

beforeAll(async () => {
  storage = await createStorage()
  smtp = await startMailServer()
})
afterAll(async () => {
  await stopAll('SIGKILL')
  await smtp.stop()
  await storage.remove()
})

it('mail outlives a crash, two instances remind once and of the right time, and SIGTERM lets a send finish', async () => {
  await start(1)
  const hanging = smtp.hang()
  await httpCaller(servers[0].url).post('/api/contact', { ...guestRequest(4), message: 'A sample message.' })
  const interrupted = await hanging.offered
  const { body: moved } = await book(1, { time: '10:00' })
  const { body: cancelled } = await book(2, { time: '11:00' })
  const owner = await signIn(httpCaller(servers[0].url), OWNER)
  for (const [{ bookingId }, update] of [
    [moved, { status: 'confirmed' }],
    [cancelled, { status: 'confirmed' }],
    [moved, { time: '12:00' }],
    [cancelled, { status: 'cancelled' }],
  ]) {
    expect((await owner.put(`/api/admin/bookings/${bookingId}`, update)).status).toBe(200)
  }
  await stopAll('SIGKILL')
  expect(await runSql(storage.env, `SELECT "id" FROM "Notice" WHERE "status" = 'sending'`)).toEqual([
    { id: 1 },
  ])

  // Past the reminder's time for 10:00, 11:00 and 12:00 alike.
  smtp.reset()
  await start(2, '2027-03-02T11:30:00Z')
  await smtp.received(({ messageId }) => messageId === interrupted.messageId)
  await smtp.received(({ subject }) => subject.includes('moved'))
  await smtp.received(isReminder)
  const last = smtp.hang()
  await book(3, { time: '15:00' })
  await last.offered
  const stopped = stopAll()
  // A server has had the signal once it takes no more requests.
  for (const { url } of servers) while (await fetch(`${url}/api/test`).catch(() => false));
  last.release()
  expect(await stopped).toEqual([0, 0])

  expect(smtp.mails.filter(isReminder)).toMatchObject([
    { recipients: ['guest1@example.org'], subject: expect.stringContaining('12:00') },
  ])
  const ids = smtp.mails.map(({ messageId }) => messageId)
  expect(new Set(ids).size).toBe(ids.length)
  const rows = await runSql(storage.env, `SELECT "status" FROM "Notice"`)
  expect(rows.filter(({ status }) => status === 'sending')).toEqual([])
  expect(rows.filter(({ status }) => status === 'sent')).toHaveLength(ids.length)
})
