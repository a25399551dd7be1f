import { createHash } from 'node:crypto'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { loadSecret } from '@/lib/accounts/sign-in/server/load-secret'
import { seedDemo } from '@/lib/demo/server/seed-demo'
import { disconnect, engine } from '@/lib/platform/db/engine'
import { migrate } from '@/lib/platform/db/migrate'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { log } from '@/lib/platform/runtime/log'
import { DAY_MS } from '@/lib/platform/time/dates'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { seedSalon } from '@/lib/salon/settings/server/seed-salon'
import { backUpBeforeUpgrade, backUpDaily } from '@/lib/transfer/backup/server/automatic-backups'
import { packBackup } from '@/lib/transfer/backup/server/pack-backup'
import { restoreBackup } from '@/lib/transfer/backup/server/restore-backup'
import { saveBackup } from '@/lib/transfer/backup/server/save-backup'
import { takeBackup } from '@/lib/transfer/backup/server/take-backup'
import { multipart, portrait, statusOf } from '../support/accounts'
import { ask, book, freeTimes } from '../support/bookings'
import { signIn } from '../support/caller'
import { everyTable, MODELS, useOtherStorages } from '../support/databases'
import { LEFT_OUT } from '../support/left-out'
import { NOW, OWNER } from '../support/owner'
import {
  backgroundWrites,
  changeSettings,
  createUser,
  setClock,
  signedInAdmin,
  useSalon,
  visitor,
} from '../support/salon'
import { runSql } from '../support/storage'

useSalon({ RATE_LIMITS: 'off' })
const moveTo = useOtherStorages()

const BACKED_UP = MODELS.filter(({ name }) => !LEFT_OUT.includes(name))
const ROOT = process.cwd()
const ODD_TEXT = 'عميلة "İpek" \'ß\' \\n\r\n\t\u2028 💅 %_;'
const hasPostgresql = Boolean(process.env.TEST_DATABASE_URL)
const onSqlite = hasPostgresql ? describe.skip : describe
const withPostgresql = hasPostgresql ? it : it.skip

let folder
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'almas-backups-'))))
afterEach(() => rmSync(folder, { recursive: true }))

const inData = (...names) => join(process.env.DATA_DIR, ...names)
const keptFiles = () => (existsSync(inData('backups')) ? readdirSync(inData('backups')) : [])
const restore = (file, root = ROOT) => restoreBackup(file, root, new Date())
const linesOf = (bytes) => gunzipSync(bytes).toString().trimEnd().split('\n')
const later = (days) => new Date(Date.parse(NOW) + days * DAY_MS)

async function backUp(name = 'salon.almas') {
  await saveBackup(join(folder, name), new Date())
  return join(folder, name)
}

function fileWith(bytes) {
  writeFileSync(join(folder, 'other.almas'), bytes)
  return join(folder, 'other.almas')
}

/** An edited backup whose checksum is right again. */
function resealed(bytes, edit) {
  const lines = linesOf(bytes)
  const seal = JSON.parse(lines.pop())
  const text = edit(`${lines.join('\n')}\n`)
  return gzipSync(
    `${text}${JSON.stringify({ ...seal, sha256: createHash('sha256').update(text).digest('hex') })}\n`,
  )
}

/** A release that has one more migration, which renames a column and rewrites data. */
function nextRelease() {
  cpSync('prisma/migrations', join(folder, 'prisma/migrations'), { recursive: true })
  for (const provider of ['sqlite', 'postgresql']) {
    const migration = join(folder, 'prisma/migrations', provider, '29990101000000_next')
    mkdirSync(migration)
    writeFileSync(
      join(migration, 'migration.sql'),
      `ALTER TABLE "Client" RENAME COLUMN "notes" TO "remarks"; UPDATE "Client" SET "remarks" = 'of ' || "name";
       CREATE TABLE "Voucher" ("code" TEXT NOT NULL PRIMARY KEY);`,
    )
  }
  return folder
}

/** The demo salon, and a sample row in each table that it leaves empty. */
async function fillEveryTable() {
  await seedDemo(600, new Date())
  const admin = await signedInAdmin()
  await admin.post('/api/admin/images', multipart({ image: new File([await portrait()], 'sample.png') }))
  const samples = {
    String: ODD_TEXT,
    Int: 1,
    Float: 0.1,
    Boolean: true,
    Json: [],
    Bytes: Buffer.from([0, 255]),
    DateTime: new Date('1999-12-31T23:59:59.999Z'),
  }
  await write(async (tx) => {
    await tx.client.update({ where: { id: 1 }, data: { notes: ODD_TEXT } })
    async function firstRow(model) {
      const { delegate, fields } = MODELS.find(({ name }) => name === model)
      const data = {}
      for (const { name, type, pointsAt } of fields.filter(({ isRequired }) => isRequired))
        data[name] = pointsAt ? (await firstRow(pointsAt)).id : samples[type]
      return (await tx[delegate].findFirst()) ?? tx[delegate].create({ data })
    }
    for (const { name } of BACKED_UP) await firstRow(name)
    await tx.notice.updateMany({ data: { status: 'sent' } })
  })
}

/** Without what a restore changes on purpose: the cache's key, the events, and its own entry in the change log. */
async function salonData() {
  const tables = await everyTable()
  return {
    ...Object.fromEntries(
      BACKED_UP.filter(({ name }) => name !== 'Event').map(({ name }) => [name, tables[name]]),
    ),
    Salon: tables.Salon.map((row) => row.replace(/"revision":"[^"]+"/, '')),
    Change: tables.Change.filter((row) => !row.includes('"action":"restored"')),
  }
}

async function expectRoundTrip(...stops) {
  await moveTo({ sqlite: true })
  await migrate(ROOT)
  await seedSalon()
  await fillEveryTable()
  const expected = await salonData()
  expect(Object.keys(expected).filter((table) => expected[table].length === 0)).toEqual([])

  let file = await backUp()
  for (const [index, provider] of stops.entries()) {
    await moveTo({ sqlite: provider === 'sqlite' })
    expect(await restore(file)).toMatchObject({ bookings: expected.Booking.length, safetyCopy: null })
    expect(engine().provider).toBe(provider)
    expect(await salonData()).toEqual(expected)
    file = await backUp(`${index}.almas`)

    await signIn(visitor(), OWNER)
    const date = '2027-07-06'
    const [time] = await freeTimes({ date })
    expect(await book(1, { date, time })).toBeGreaterThan(expected.Booking.length)
  }
}

describe('a backup', () => {
  it('holds every table and column of the schema, but no secret or sign-in', async () => {
    const admin = await signedInAdmin()
    const secret = await loadSecret('auth')
    const { body, headers } = await admin.get('/api/admin/backup')
    const headings = linesOf(body)
      .map((line) => JSON.parse(line))
      .filter(({ table }) => table)

    expect(Object.fromEntries(headings.map(({ table, columns }) => [table, columns.sort()]))).toEqual(
      Object.fromEntries(
        BACKED_UP.map(({ name, fields }) => [name, fields.map((field) => field.name).sort()]),
      ),
    )
    for (const hidden of [secret, (await read.signIn.findFirst()).tokenHash])
      expect(linesOf(body).join()).not.toContain(hidden)
    expect(headers.get('content-disposition')).toContain('attachment; filename="almas-2027-03-01-0900.almas"')
    expect((await admin.get('/api/admin/changes?entity=backup')).body).toMatchObject([
      { username: OWNER.username, action: 'created' },
    ])
  })

  it('can carry every type in the schema into either database', () => {
    const carried = ['String', 'Int', 'Float', 'Boolean', 'DateTime', 'Json', 'Bytes']
    expect(MODELS.flatMap(({ fields }) => fields).filter(({ type }) => !carried.includes(type))).toEqual([])
    expect(readdirSync('prisma/migrations/postgresql')).toEqual(readdirSync('prisma/migrations/sqlite'))
  })

  it('shows one moment, and holds up no booking', async () => {
    await book(1)
    const snapshot = await engine().openSnapshot()
    await book(2, { time: '16:00' })
    expect(await snapshot.query('SELECT "name" FROM "Booking"')).toEqual([{ name: 'Sample Guest 1' }])
    await snapshot.close()

    const chunks = []
    const packing = (async () => {
      for await (const chunk of packBackup(new Date())) chunks.push(chunk)
    })()
    for (const day of [3, 4, 6, 7]) await book(day, { date: `2027-03-0${day}` })
    await packing
    const { rows } = JSON.parse(linesOf(Buffer.concat(chunks)).at(-1))
    expect([rows.BookingLine, rows.Client]).toEqual([rows.Booking, rows.Booking])
  })

  it('is private, replaces an older backup and nothing else, and may go into a folder', async () => {
    const file = join(folder, 'salon.almas')
    await takeBackup(file, new Date())
    await takeBackup(file, new Date())
    expect(statSync(file).mode & 0o777).toBe(0o600)
    await takeBackup(folder, new Date())
    expect(readdirSync(folder)).toEqual(['almas-2027-03-01T080000.000Z.almas', 'salon.almas'])

    await expect(takeBackup(fileWith('a letter'), new Date())).rejects.toThrow('exists and is not a backup')
    await expect(takeBackup(join(folder, 'missing/x'), new Date())).rejects.toThrow('Cannot write into')
  })

  it('survives SQLite → SQLite in every table, and books again', () => expectRoundTrip('sqlite'))

  withPostgresql('survives SQLite → PostgreSQL → SQLite in every table, and books again', () =>
    expectRoundTrip('postgresql', 'sqlite'),
  )
})

describe('a restore', () => {
  withPostgresql('leaves a safety copy for 90 days, although no daily backup follows', async () => {
    await saveBackup(join(folder, 'salon.almas'), new Date())
    await restore(join(folder, 'salon.almas'))
    for (const [days, count] of [
      [90, 1],
      [91, 0],
    ]) {
      await backUpDaily(later(4000))
      await write((tx) => tx.salon.updateMany({ data: { clockSeenAt: later(days) } }))
      await backUpDaily(later(days))
      expect(keptFiles()).toHaveLength(count)
    }
  })

  it('takes effect in a running salon, and its safety copy undoes it', async () => {
    const admin = await signedInAdmin()
    const secret = await loadSecret('auth')
    await book(1)
    const file = await backUp()
    const { name } = (await loadSalon()).settings
    await changeSettings({ name: 'Renamed Sample' })
    const lost = await book(2, { time: '16:00' })
    await backgroundWrites()
    const before = await salonData()

    const { safetyCopy } = await restore(file)
    expect((await loadSalon()).settings.name).toBe(name)
    expect(await statusOf(admin)).toBe(401)
    expect(await loadSecret('auth')).toBe(secret)
    expect((await ask(3)).status).toBe(409)
    expect(await book(3, { time: '16:00' })).toBe(lost + 1)

    setClock(later(0.01))
    await restore(safetyCopy)
    expect(await salonData()).toEqual(before)
  })

  it('sends no mail that may have gone out since, and keeps what is still to come', async () => {
    const mail = (status, dueAt) => ({
      kind: 'sample',
      to: 'guest1@example.org',
      locale: 'de',
      data: {},
      messageId: 'sample',
      status,
      dueAt,
      expiresAt: later(9),
      createdAt: later(0),
    })
    const data = [
      mail('waiting', later(0)),
      mail('waiting', later(1)),
      mail('sending', later(3)),
      mail('waiting', later(3)),
      mail('sent', later(0)),
    ]
    await write((tx) => tx.notice.createMany({ data }))
    const file = await backUp()
    setClock(later(2))
    await restore(file)
    expect((await read.notice.findMany({ orderBy: { id: 'asc' } })).map(({ status }) => status)).toEqual([
      'dropped',
      'dropped',
      'dropped',
      'waiting',
      'sent',
    ])
  })

  it('changes nothing if the file is at fault, and says how it is', async () => {
    await book(1)
    const good = readFileSync(await backUp())
    const text = gunzipSync(good).toString()
    await book(2, { time: '16:00' })
    const before = await everyTable()
    const edited = (from, to) => resealed(good, (each) => each.replace(from, to))
    const faults = [
      ['is not a backup', ''],
      ['is not a backup', 'Name;Phone\n'],
      ['is not a backup', gzipSync('{"format":"other"}\n')],
      ['damaged or cut short', good.subarray(0, 12)],
      ['damaged or cut short', good.subarray(0, good.length / 2)],
      ['damaged or cut short', good.subarray(0, -1)],
      ['damaged or cut short', good.map((byte, at) => (at === good.length - 2000 ? ~byte : byte))],
      ['damaged or cut short', gzipSync(text.replace('Sample Guest 1', 'Sample Guest 7'))],
      ['damaged or cut short', gzipSync(text.replace(/[^\n]+\n$/, ''))],
      ['damaged or cut short', gzipSync(text + text)],
      ['damaged or cut short', edited(/(\{"table":"Client",.*\n).*\n/, '$1')],
      ['damaged or cut short', edited(/(\{"table":"Client",.*\n)\[1,/, '$1[99,')],
      ['damaged or cut short', edited('"Sample Guest 1"', 'null')],
      ['damaged or cut short', edited('"foldedName"', '"other"')],
      ['newer release', edited('"version":1', '"version":2')],
      ['newer release', edited(/"\]\}\n/, '","29990101000000_next"]}\n')],
    ]
    for (const [message, bytes] of faults) await expect(restore(fileWith(bytes))).rejects.toThrow(message)
    await expect(restore(join(folder, 'missing'))).rejects.toThrow('Cannot read')
    await expect(restore(folder)).rejects.toThrow('Cannot read')
    expect(await everyTable()).toEqual(before)
    expect(keptFiles()).toEqual([])

    expect(await restore(fileWith(text))).toMatchObject({ bookings: 1 })
  })

  it("takes an older backup through a later release's migrations, and goes back again", async () => {
    await book(1)
    const secret = await loadSecret('auth')
    const before = await salonData()
    const file = await backUp()

    await restore(file, nextRelease())
    expect(await runSql(process.env, 'SELECT "remarks" FROM "Client"')).toEqual([
      { remarks: 'of Sample Guest 1' },
    ])
    await expect(restore(await backUp('newer.almas'))).rejects.toThrow('newer release')

    await restore(file)
    await migrate(ROOT)
    expect(await salonData()).toEqual(before)
    expect(await loadSecret('auth')).toBe(secret)
  })

  it("is not put off by a table of the operator's own", async () => {
    await runSql(process.env, 'CREATE TABLE "Mine" AS SELECT "id" FROM "Service"')
    expect((await restore(await backUp())).skipped).toEqual(['Mine'])
    expect(await runSql(process.env, 'SELECT * FROM "Mine"')).toHaveLength(16)
  })
})

onSqlite('on SQLite', () => {
  const status = async () => (await (await signIn(visitor(), OWNER)).get('/api/admin/backup/status')).body

  it('a backup never goes over the database, under any name', async () => {
    symlinkSync(process.env.DATA_DIR, join(folder, 'link'))
    for (const path of [inData('almas.db'), inData('almas.db-journal'), join(folder, 'link/almas.db-wal')])
      await expect(takeBackup(path, new Date())).rejects.toThrow('belongs to the database itself')
  })

  it.each([
    ['its beginning', 0],
    ['its middle', 40_960],
  ])('a restore sets aside a database that is damaged in %s', async (_, offset) => {
    await book(1)
    const file = await backUp()
    await disconnect()
    const damaged = readFileSync(inData('almas.db')).fill(7, offset, offset + 8192)
    writeFileSync(inData('almas.db'), damaged)

    const { safetyCopy, wasDamaged } = await restore(file)
    expect([wasDamaged, readFileSync(safetyCopy).equals(damaged)]).toEqual([true, true])
    expect(await book(2, { time: '16:00' })).toBe(2)
  })

  it("one backup is made on each of the salon's days, once it has an account, and its age shows", async () => {
    await backUpDaily(new Date())
    expect(keptFiles()).toEqual([])
    await createUser(OWNER.username, true)
    expect(await status()).toMatchObject({ isAutomatic: true, latest: null, isOverdue: false })

    for (const at of [NOW, '2027-03-01T22:59:00Z', '2027-03-01T23:00:00Z']) await backUpDaily(new Date(at))
    expect(keptFiles()).toEqual(['daily-2027-03-01T080000.000Z.almas', 'daily-2027-03-01T230000.000Z.almas'])
    setClock('2027-03-02T02:00:00Z')
    expect(await status()).toMatchObject({
      latest: { date: '2027-03-02', time: '00:00', ageMinutes: 180 },
      isOverdue: false,
    })
    setClock(later(3))
    expect((await status()).isOverdue).toBe(true)

    for (let day = 3; day < 17; day++) await backUpDaily(later(day))
    expect([keptFiles().length, keptFiles()[0]]).toEqual([14, 'daily-2027-03-04T080000.000Z.almas'])
  })

  it('a failed daily backup shows until one succeeds', async () => {
    await createUser(OWNER.username, true)
    log().level = 'silent'
    writeFileSync(inData('backups'), '')
    await backUpDaily(new Date())
    expect((await status()).failure).toBe('notWritable')
    rmSync(inData('backups'))
    await backUpDaily(new Date())
    expect((await status()).failure).toBeNull()
  })

  it('a migration waits for a backup, from which the earlier release can go on', async () => {
    await book(1)
    const before = await salonData()
    const upgrade = (root) => migrate(root, () => backUpBeforeUpgrade(new Date()))
    await upgrade(ROOT)
    expect(keptFiles()).toEqual([])

    const next = nextRelease()
    writeFileSync(inData('backups'), '')
    await expect(upgrade(next)).rejects.toThrow('neither backed up nor upgraded')
    expect(await salonData()).toEqual(before)

    rmSync(inData('backups'))
    await upgrade(next)
    expect(keptFiles()).toEqual(['before-upgrade-2027-03-01T080000.000Z.almas'])
    await restore(inData('backups', keptFiles()[0]))
    expect(await salonData()).toEqual(before)
  })
})

withPostgresql('on PostgreSQL no daily backup is made, and one is asked for until it is taken', async () => {
  const admin = await signedInAdmin()
  const status = async () => (await admin.get('/api/admin/backup/status')).body
  await backUpDaily(new Date())
  expect(await status()).toMatchObject({ isAutomatic: false, latest: null, isOverdue: true, kept: [] })
  await takeBackup(folder, new Date())
  expect(await status()).toMatchObject({ latest: { ageMinutes: 0 }, isOverdue: false })
})
