import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { openSalon } from '@/cli/open-salon'
import { loadSecret } from '@/lib/accounts/sign-in/server/load-secret'
import { disconnect } from '@/lib/platform/db/engine'
import { read } from '@/lib/platform/db/read'
import { environment } from '@/lib/platform/runtime/environment'
import { setPackageRoot } from '@/lib/platform/runtime/package-root'
import { backUpAfterPause, backUpDaily } from '@/lib/transfer/backup/server/automatic-backups'
import { keepBackup } from '@/lib/transfer/backup/server/backup-folder'
import { rescueLostFile } from '@/lib/transfer/backup/server/rescue-lost-file'
import { forecastRestore, restoreBackup } from '@/lib/transfer/backup/server/restore-backup'
import { takeBackup } from '@/lib/transfer/backup/server/take-backup'
import { book } from '../support/bookings'
import { everyTable, useOtherStorages } from '../support/databases'
import { OWNER } from '../support/owner'
import { backgroundWrites, createUser, setClock, useSalon } from '../support/salon'
import { runSql } from '../support/storage'

useSalon({ RATE_LIMITS: 'off' })
const moveTo = useOtherStorages()
const ROOT = process.cwd()
const hasPostgresql = Boolean(process.env.TEST_DATABASE_URL)
const onSqlite = hasPostgresql ? describe.skip : describe
beforeEach(() => setPackageRoot(ROOT))

const inData = (...names) => join(process.env.DATA_DIR, ...names)
const restore = (file, announce) => restoreBackup(file, ROOT, new Date(), announce)
const sql = (statement) => runSql(process.env, statement)

async function loseDatabase() {
  await backgroundWrites()
  await disconnect()
  if (hasPostgresql) await sql('DROP SCHEMA public CASCADE; CREATE SCHEMA public')
  else for (const suffix of ['', '-wal', '-shm']) rmSync(inData(`almas.db${suffix}`), { force: true })
}

async function backUpOneBooking() {
  await book(1)
  return keepBackup('daily', new Date())
}

describe('opening the salon', () => {
  it('makes a new one in a new place, and notices its loss even before the first backup', async () => {
    await moveTo()
    setPackageRoot(ROOT)
    await openSalon()
    expect(await read.salon.count()).toBe(1)
    await loseDatabase()
    await expect(openSalon()).rejects.toThrow(/has no backup.*almas restore FILE.*start --new/s)
    await openSalon({ mayBeNew: true })
  })

  it('refuses a lost database each time, and names the backup that brings it back', async () => {
    await keepBackup('daily', new Date('2027-02-27T00:00:00Z'))
    await keepBackup('daily', new Date('2038-01-01T00:00:00Z'))
    const file = await backUpOneBooking()
    await loseDatabase()
    await expect(openSalon()).rejects.toThrow(`almas restore ${file}\n`)
    await expect(openSalon()).rejects.toThrow('is missing or empty')
    await restore(file)
    await openSalon()
    expect(await read.booking.count()).toBe(1)
  })

  it('names a backup that was taken by hand into the data folder, if it is the newest', async () => {
    await keepBackup('daily', new Date('2027-02-27T00:00:00Z'))
    const file = await takeBackup(inData(), new Date())
    await loseDatabase()
    await expect(openSalon()).rejects.toThrow(`almas restore ${file}\n`)
    await restore(file)
  })

  it('begins anew when told to, once, and never wipes a salon for that', async () => {
    await backUpOneBooking()
    await openSalon({ mayBeNew: true })
    expect(await read.booking.count()).toBe(1)
    await loseDatabase()
    await openSalon({ mayBeNew: true })
    await openSalon()
    expect(await read.booking.count()).toBe(0)
  })

  it('refuses a part of a salon even when told to begin anew', async () => {
    const file = await backUpOneBooking()
    await sql('DELETE FROM "Salon"')
    await expect(openSalon({ mayBeNew: true })).rejects.toThrow('only a part of a salon')
    await restore(file)
    await openSalon()

    await sql('DELETE FROM "_prisma_migrations"')
    await expect(openSalon()).rejects.toThrow('before you restore a backup')
    await expect(restore(file)).rejects.toThrow('before you restore a backup')
  })
})

describe('a restore', () => {
  beforeEach(() => (environment().NEXTAUTH_SECRET = undefined))

  it('says what it will drop before it does, and a forecast changes nothing', async () => {
    await loadSecret('auth')
    const file = await backUpOneBooking()
    await book(2, { time: '16:00' })
    await book(3, { time: '18:00' })
    await backgroundWrites()
    const before = await everyTable()
    const expected = { bookings: 1, droppedBookings: 2, links: 'kept' }
    expect(await forecastRestore(file, ROOT)).toMatchObject(expected)
    expect(await everyTable()).toEqual(before)

    const announce = jest.fn()
    await restore(file, announce)
    expect(announce.mock.calls).toMatchObject([[expected]])
  })

  it("says that links end in an empty database or another salon's", async () => {
    const file = await backUpOneBooking()
    await loseDatabase()
    expect(await forecastRestore(file, ROOT)).toMatchObject({ droppedBookings: null, links: 'ended' })
    setClock('2027-03-01T08:05:00Z')
    await openSalon({ mayBeNew: true })
    await book(2)
    expect(await forecastRestore(file, ROOT)).toMatchObject({ droppedBookings: 1, links: 'ended' })
    environment().NEXTAUTH_SECRET = 'given'
    expect((await forecastRestore(file, ROOT)).links).toBe('variable')
  })

  it('has no file of its own that a kill could leave behind', async () => {
    const file = await backUpOneBooking()
    let during
    await restore(file, () => (during = readdirSync(inData('backups'))))
    expect(during).toEqual(['daily-2027-03-01T080000.000Z.almas'])
  })

  onSqlite('over a damaged file', () => {
    it("saves the guests' links if the secret can still be read", async () => {
      const secret = await loadSecret('auth')
      const file = await backUpOneBooking()
      const [{ rootpage }] = await sql("SELECT rootpage FROM sqlite_schema WHERE name = 'Booking'")
      await disconnect()
      const bytes = readFileSync(inData('almas.db'))
      writeFileSync(inData('almas.db'), bytes.fill(0, (rootpage - 1) * 4096, rootpage * 4096))
      expect(await restore(file)).toMatchObject({ wasDamaged: true, droppedBookings: null, links: 'kept' })
      expect(await loadSecret('auth')).toBe(secret)
    })
  })
})

onSqlite('on SQLite', () => {
  it('a file of 0 bytes is refused, and the log beside it is left alone', async () => {
    const file = await backUpOneBooking()
    await loseDatabase()
    writeFileSync(inData('almas.db'), '')
    writeFileSync(inData('almas.db-wal'), 'the latest bookings')
    await expect(openSalon()).rejects.toThrow('is missing or empty')
    await expect(takeBackup(inData(), new Date())).rejects.toThrow('There is no database')
    expect(await forecastRestore(file, ROOT)).toMatchObject({ droppedBookings: null, wasDamaged: false })
    expect(existsSync(inData('almas.db-wal'))).toBe(true)
    expect(await restore(file)).toMatchObject({ bookings: 1, safetyCopy: null })
  })

  it.each([
    ['file', () => rmSync(inData('almas.db'))],
    ['folder', () => rmSync(inData(), { recursive: true })],
  ])('a %s that is deleted under the running server costs no booking', async (_, accident) => {
    await backUpOneBooking()
    await book(2, { time: '16:00' })
    await backgroundWrites()
    await rescueLostFile(new Date())
    accident()
    for (const at of ['08:01', '08:02']) await rescueLostFile(new Date(`2027-03-01T${at}:00Z`))
    await disconnect()
    setClock('2027-03-01T08:05:00Z')
    const file = inData('backups', 'rescue-2027-03-01T080100.000Z.almas')
    await expect(openSalon()).rejects.toThrow(`almas restore ${file}\n`)
    expect(await restore(file)).toMatchObject({ bookings: 2 })
  })

  it('a file that is emptied under the running server leaves the last good backup the newest', async () => {
    const file = await backUpOneBooking()
    await backgroundWrites()
    await rescueLostFile(new Date())
    writeFileSync(inData('almas.db'), '')
    await rescueLostFile(new Date())
    expect(readdirSync(inData('backups'))).toEqual([basename(file)])
    await disconnect()
    await restore(file)
  })

  it('a file that is no database is refused with the backup that replaces it', async () => {
    const file = await backUpOneBooking()
    await loseDatabase()
    writeFileSync(inData('almas.db'), 'no database '.repeat(500))
    await expect(openSalon()).rejects.toThrow(`almas restore ${file}`)
    expect(await restore(file)).toMatchObject({ wasDamaged: true, bookings: 1 })
  })

  it('a start after a holiday backs up at once, but neither a first start nor one in 2038', async () => {
    await createUser(OWNER.username, true)
    await backUpAfterPause(new Date())
    expect(existsSync(inData('backups'))).toBe(false)
    await backUpOneBooking()
    for (const at of ['2038-01-10', '2027-03-22']) await backUpAfterPause(new Date(`${at}T08:00:00Z`))
    expect(readdirSync(inData('backups')).at(-1)).toBe('daily-2027-03-22T080000.000Z.almas')
  })

  it("a backup that a wrong clock dated tomorrow stops neither today's nor tomorrow's", async () => {
    await createUser(OWNER.username, true)
    for (const at of ['03-02T00:10', '03-01T08:00', '03-02T00:30', '03-02T01:30'])
      await backUpDaily(new Date(`2027-${at}:00Z`))
    expect(readdirSync(inData('backups')).map((name) => name.slice(11, 21))).toEqual([
      '03-01T0800',
      '03-02T0010',
      '03-02T0030',
    ])
  })
})
