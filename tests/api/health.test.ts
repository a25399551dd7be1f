import { copyFileSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { disconnect, engine } from '@/lib/platform/db/engine'
import { migrate } from '@/lib/platform/db/migrate'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { shared } from '@/lib/platform/runtime/shared'
import { checkIntegrity } from '@/lib/reports/health/server/check-integrity'
import { ask, book } from '../support/bookings'
import { zeroPagesOf } from '../support/damage'
import { TOMORROW } from '../support/guests'
import { useMailServer } from '../support/mail'
import { NOW, OWNER } from '../support/owner'
import { startRelay } from '../support/relay'
import { signedInAdmin, useSalon, visitor } from '../support/salon'
import { runSql } from '../support/storage'

useSalon()
const mailServer = useMailServer()

const hoursOn = (hours) => new Date(Date.parse(NOW) + hours * 3_600_000)

/** Asks as the first caller in a second does, and resolves to "ok" or the fault. */
async function health() {
  shared('health.rehearsal', () => ({})).until = 0
  const { status, body } = await visitor().get('/api/health')
  expect([status, body.status ?? body.code]).toEqual(body.fault ? [503, 'unavailable'] : [200, 'ok'])
  return body.fault ?? body.status
}

it('many callers at once cost one turn at the write lock', async () => {
  const lock = jest.spyOn(engine(), 'lock')
  const replies = await Promise.all(Array.from({ length: 20 }, () => visitor().get('/api/health')))
  expect(replies.map(({ body }) => body)).toEqual(Array(20).fill({ status: 'ok' }))
  expect(lock).toHaveBeenCalledTimes(1)
  lock.mockRestore()
})

it('a sound database is checked once a day, and nobody is told', async () => {
  await signedInAdmin()
  const isSound = jest.spyOn(engine(), 'isSound')
  for (const hours of [0, 23, 24]) await checkIntegrity(hoursOn(hours))
  expect(isSound).toHaveBeenCalledTimes(2)
  isSound.mockRestore()
  expect([await health(), await mailServer.deliver()]).toEqual(['ok', []])
})

if (process.env.TEST_DATABASE_URL) describe('on PostgreSQL', onPostgresql)
else describe('on SQLite', onSqlite)

function onSqlite() {
  const file = () => join(process.env.DATA_DIR, 'almas.db')

  it('asking writes nothing', async () => {
    expect(await health()).toBe('ok')
    expect(statSync(`${file()}-wal`).size).toBe(0)
  })

  it.each([
    ['deleted', () => rmSync(file())],
    ['emptied', () => truncateSync(file())],
    ['replaced', () => (copyFileSync(file(), `${file()}.old`), renameSync(`${file()}.old`, file()))],
    ['parted from its log', () => rmSync(`${file()}-wal`)],
  ])('a file that was %s takes no booking', async (_, accident) => {
    await book(1)
    accident()
    expect(await health()).toBe('fileGone')
    expect((await ask(2, { time: '16:00' })).status).toBe(503)
    // The clean-up after the test needs a file that takes writes.
    await disconnect()
    rmSync(file(), { force: true })
    await migrate(process.cwd())
  })

  it('a file that is moved back is used again', async () => {
    await book(1)
    renameSync(file(), `${file()}.away`)
    expect(await health()).toBe('fileGone')
    renameSync(`${file()}.away`, file())
    expect(await health()).toBe('ok')
  })

  it('damage to the free times shows before a guest meets it', async () => {
    await zeroPagesOf(process.env, 'BookingLine')
    expect(await health()).toBe('damaged')
    expect((await visitor().get(`/api/time-slots?date=${TOMORROW}`)).status).toBe(503)
  })

  it('damage that a booking meets is confirmed and mailed without waiting for the next day', async () => {
    await signedInAdmin()
    await checkIntegrity(hoursOn(0))
    await zeroPagesOf(process.env, 'Client')
    expect((await ask(1)).status).toBe(503)
    expect(await health()).toBe('damaged')
    await checkIntegrity(hoursOn(0))
    expect(await mailServer.deliver()).toHaveLength(1)
  })

  it('the daily check finds damage that nobody has met, and tells admins once a day', async () => {
    const admin = await signedInAdmin()
    await zeroPagesOf(process.env, 'Image')
    expect(await health()).toBe('ok')
    for (const hours of [0, 1]) await checkIntegrity(hoursOn(hours))
    expect(await health()).toBe('damaged')
    expect((await admin.get('/api/admin/health')).body).toEqual({ fault: 'damaged' })
    expect(await mailServer.deliver()).toMatchObject([
      { to: [{ address: OWNER.username }], text: expect.stringContaining('almas doctor') },
    ])
  })

  it('a write without room fails the check until there is room again', async () => {
    const limitPages = (pages) => engine().writer.$queryRawUnsafe(`PRAGMA max_page_count = ${pages}`)
    await runSql(process.env, 'VACUUM')
    await limitPages(1)
    const large = { name: 'large', value: 'x'.repeat(100_000) }
    await expect(write((tx) => tx.secret.create({ data: large }))).rejects.toThrow(/full/)
    expect(await health()).toBe('notWritable')
    await limitPages(1_000_000)
    expect(await health()).toBe('ok')
    expect(await read.secret.count({ where: { name: 'trial' } })).toBe(0)
  })
}

function onPostgresql() {
  let relay, direct
  async function connectTo(url) {
    await disconnect()
    process.env.DATABASE_URL = url
    delete globalThis[Symbol.for('almas.shared')]
  }
  beforeEach(async () => {
    direct = process.env.DATABASE_URL
    relay = await startRelay(direct)
    await connectTo(relay.url)
  })
  afterEach(async () => {
    await connectTo(direct)
    await relay.close()
  })

  it('hung connections are replaced, also one that holds the write lock', async () => {
    await book(1)
    const held = write(async (tx) => (relay.hang(), tx.salon.count()))
    await expect(held).rejects.toThrow(/Connection terminated/)
    expect(await health()).toBe('unreachable')
    await engine().reader.$disconnect()
    expect(await health()).toBe('ok')
    expect((await ask(2, { time: '16:00' })).status).toBe(200)
  })

  it('a slow query is left to finish', async () => {
    expect(await read.$queryRaw`SELECT 1 AS one FROM pg_sleep(3.5)`).toEqual([{ one: 1 }])
  })

  it('a database that takes no writes is not healthy', async () => {
    await connectTo(`${direct}?options=-c%20default_transaction_read_only%3Don`)
    expect(await health()).toBe('notWritable')
  })
}
