// Freezes a small sample salon as this release stores it and backs it up, for every later release to open.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import sharp from 'sharp'
import { buildCommandLine } from '../../cli/tasks/prepare.mjs'
import { ROOT } from '../../cli/tasks/run.mjs'

const NOW = '2027-03-01T08:00:00Z'
const OWNER = { username: 'owner@example.org', password: 'quiet amber harbour 41' }
const PICTURE_ID = 'f'.repeat(32)

const BOOKINGS = `
  SELECT b.id, b.name, b.phone, b.status, b.startsAt, sum(t.priceCents) / 100.0 AS price
  FROM Booking b JOIN BookedTreatment t ON t.bookingId = b.id GROUP BY b.id ORDER BY b.id`
const CLIENTS = 'SELECT id, name, phone, email FROM Client ORDER BY id'
const SERVICES =
  "SELECT id, slug, name ->> 'ar' AS arabicName, priceCents / 100.0 AS price FROM Service ORDER BY id"

/**
 * @param {string} dataFolder
 * @param {string[]} args
 * @returns {void}
 */
function almas(dataFolder, ...args) {
  const admin = { ADMIN_USERNAME: OWNER.username, ADMIN_PASSWORD: OWNER.password }
  execFileSync(process.execPath, ['--import', './tests/support/clock.mjs', 'dist/almas.cjs', ...args], {
    cwd: ROOT,
    env: { ...admin, TEST_NOW: NOW, DATA_DIR: dataFolder },
  })
}

/**
 * @param {{ startsAt: string }} booking
 * @returns {{ date: string, time: string }} With the booking's other fields.
 */
function onBerlinClock({ startsAt, ...booking }) {
  const [date, time] = new Date(startsAt).toLocaleString('sv', { timeZone: 'Europe/Berlin' }).split(' ')
  return { ...booking, date, time: time.slice(0, 5) }
}

/**
 * @param {string} file
 * @returns {Promise<object>} The facts that a later release must still find.
 */
async function finishAndDescribe(file) {
  const bytes = await sharp({ create: { width: 160, height: 90, channels: 3, background: '#b08a8f' } })
    .webp()
    .toBuffer()
  const database = new Database(file)
  database
    .prepare('INSERT INTO Image (id, width, bytes, createdAt) VALUES (?, 160, ?, ?)')
    .run(PICTURE_ID, bytes, '2027-03-01T08:00:00.000+00:00')
  database.exec('DELETE FROM Secret; VACUUM')
  const all = (sql) => database.prepare(sql).all()
  const facts = {
    now: NOW,
    owner: OWNER,
    picture: { url: `/api/images/${PICTURE_ID}`, sha256: createHash('sha256').update(bytes).digest('hex') },
    services: all(SERVICES),
    clients: all(CLIENTS),
    bookings: all(BOOKINGS).map(onBerlinClock),
  }
  database.close()
  return facts
}

buildCommandLine()
const newestMigration = readdirSync(join(ROOT, 'prisma/migrations/sqlite'))
  .filter((name) => /^\d/.test(name))
  .sort()
  .at(-1)
const folder = join(ROOT, 'tests/releases', newestMigration)
const dataFolder = mkdtempSync(join(tmpdir(), 'almas-freeze-'))
try {
  almas(dataFolder, 'seed-demo', '--bookings', '40')
  const facts = await finishAndDescribe(join(dataFolder, 'almas.db'))
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'almas.db.gz'), gzipSync(readFileSync(join(dataFolder, 'almas.db'))))
  writeFileSync(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`)
  almas(dataFolder, 'backup', join(folder, 'backup.almas'))
  chmodSync(join(folder, 'backup.almas'), 0o644)
  console.log(`Froze this release in ${folder}`)
} finally {
  rmSync(dataFolder, { recursive: true })
}
