import { httpCaller, signIn } from '../support/caller'
import { guestRequest } from '../support/guests'
import { OWNER } from '../support/owner'
import { runAlmas, startServer } from '../support/server'
import { createStorage, runSql } from '../support/storage'

let storage, server
beforeEach(async () => {
  storage = await createStorage()
})
afterEach(async () => {
  await server?.stop()
  await storage.remove()
})

async function seed(...args) {
  const run = runAlmas(['seed-demo', ...args], {
    env: { ...storage.env, ADMIN_USERNAME: '', ADMIN_PASSWORD: '' },
  })
  return { code: await run.exited, output: run.output() }
}

it('seeds a salon around today in which nothing overlaps, and prints how to sign in', async () => {
  const { code, output } = await seed('--bookings', '300')
  expect(code).toBe(0)
  server = await startServer({ env: storage.env })
  const [, username, password] = /Username: (\S+)\s+Password: (\S+)/.exec(output)
  const owner = await signIn(httpCaller(server.url), { username, password })

  const { body: bookings } = await owner.get('/api/admin/bookings?limit=1000')
  const distinct = (values) => [...new Set(values)].sort()
  expect(bookings).toHaveLength(300)
  expect(distinct(bookings.map(({ locale }) => locale))).toEqual(['ar', 'de', 'en', 'tr'])
  expect(distinct(bookings.map(({ therapistId }) => therapistId))).toHaveLength(4)
  expect(distinct(bookings.filter(({ date }) => date < '2027-03-01').map(({ status }) => status))).toEqual([
    'cancelled',
    'completed',
  ])
  expect(distinct(bookings.filter(({ date }) => date > '2027-03-01').map(({ status }) => status))).toEqual([
    'cancelled',
    'confirmed',
    'pending',
  ])

  expect(bookings.some(({ saving }) => saving > 0)).toBe(true)
  expect(bookings.filter(({ seriesId }) => seriesId)).toHaveLength(4)
  expect(bookings.filter(({ reconfirmedAt }) => reconfirmedAt)).toMatchObject([
    { date: '2027-03-02' },
    { date: '2027-03-02' },
  ])
  const { body: birthdays } = await owner.get('/api/admin/recall/clients?birthday=true')
  expect(birthdays[0].whatsappUrl).toContain('wa.me')

  const claimedMinutes = bookings
    .filter(({ status }) => status !== 'cancelled')
    .flatMap(({ date, treatments }) =>
      treatments.flatMap(({ therapistId, time, duration, cleanupMinutes, processing }) =>
        Array.from(
          { length: duration + cleanupMinutes },
          (_, minute) => `${therapistId} ${Date.parse(`${date}T${time}Z`) + minute * 60_000}`,
        ).toSpliced(processing?.after ?? 0, processing?.minutes ?? 0),
      ),
    )
  expect(new Set(claimedMinutes).size).toBe(claimedMinutes.length)

  expect(await seed()).toMatchObject({ code: 0, output: expect.stringContaining('demo salon already') })
  expect((await owner.get('/api/admin/bookings')).headers.get('x-total-count')).toBe('300')
  expect((await owner.get('/api/admin/dashboard-summary')).body).not.toHaveProperty('firstRun')
})

it("leaves a real salon's data alone", async () => {
  server = await startServer({ env: storage.env })
  await httpCaller(server.url).post('/api/booking', guestRequest())
  expect(await seed()).toMatchObject({ code: 1, output: expect.stringContaining('left alone') })
  const owner = await signIn(httpCaller(server.url), OWNER)
  expect((await owner.get('/api/admin/bookings')).body).toMatchObject([
    { treatments: [{ therapistName: 'Almas' }] },
  ])
})

it('keeps the holidays of a region with the Chinese calendar, in the command as in the server', async () => {
  server = await startServer({ env: storage.env })
  const owner = await signIn(httpCaller(server.url), OWNER)
  // Past the API, since a salon whose settings were edited takes no samples.
  await runSql(storage.env, `UPDATE "Salon" SET settings = '{"holidayRegion":"KR"}'`)

  expect(await seed('--bookings', '50')).toMatchObject({ code: 0 })
  const newYear = await owner.get('/api/admin/diary?from=2027-02-07')
  expect(newYear.body.days).toMatchObject([{ open: [], holiday: expect.any(String), bookings: [] }])
})
