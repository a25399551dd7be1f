import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { restoreBackup } from '@/lib/transfer/backup/server/restore-backup'
import { engine } from '@/lib/platform/db/engine'
import { appliedMigrations, HISTORY_TABLE, migrate, migrationsOf } from '@/lib/platform/db/migrate'
import { GONE } from '../releases/reshapes'
import { book, freeTimes } from '../support/bookings'
import { signIn } from '../support/caller'
import { everyTable, useOtherStorages } from '../support/databases'
import {
  COMPLETE_RELEASES,
  emptyTables,
  FIRST_RELEASE,
  frozenPath,
  mailFacts,
  tablesIn,
  unzipFrozen,
} from '../support/frozen'
import { LEFT_OUT } from '../support/left-out'
import { useMailServer } from '../support/mail'
import { asReleased, expectRows } from '../support/released-rows'
import { setClock, useSalon, visitor } from '../support/salon'

useSalon()
const moveTo = useOtherStorages()
const smtp = useMailServer()

const FREE_DAY = '2027-07-06'
const ENGLISH = { 'accept-language': 'en' }

/** Writes a copy of the frozen database into the data folder, and returns its rows. */
function unpack(release, name = 'released.db') {
  const file = join(process.env.DATA_DIR, name)
  writeFileSync(file, unzipFrozen(release, 'almas.db'))
  return tablesIn(file)
}

function resumeAt({ now, secret }) {
  setClock(now)
  if (secret) process.env.NEXTAUTH_SECRET = secret
}

async function currentTables(release) {
  const tables = Object.entries(await everyTable()).map(([name, rows]) => [
    name,
    rows.map((row) => JSON.parse(row)),
  ])
  return asReleased(Object.fromEntries(tables), release)
}

/** Copies the open SQLite database, unmigrated, to PostgreSQL, so that PostgreSQL's own migrations meet its rows. */
async function copyToPostgresql() {
  const contents = new Map()
  const applied = await engine().withMigrationSession(async (source) => {
    for (const table of (await source.tables()).filter(({ name }) => name !== HISTORY_TABLE)) {
      contents.set(table, [])
      for await (const rows of source.rows(table)) contents.get(table).push(rows)
    }
    return appliedMigrations(source)
  })
  await moveTo()
  await engine().withMigrationSession(async (target) => {
    await migrationsOf(process.cwd(), engine()).apply(target, applied)
    await target.refill([...contents.keys()], async () => {
      for (const [table, parts] of contents) for (const rows of parts) await target.insert(table, rows)
    })
    for (const table of contents.keys()) await target.reserveIds(table)
  })
}

async function openDatabase(release, facts) {
  await moveTo({ sqlite: true })
  const released = unpack(release, 'almas.db')
  if (process.env.TEST_DATABASE_URL) await copyToPostgresql()
  resumeAt(facts)
  await migrate(process.cwd())
  expectRows(await currentTables(release), released)
}

/** A restore leaves out secrets, renews the salon's revision, logs itself and drops mail that may have gone out. */
async function restore(release, facts) {
  const released = unpack(release)
  resumeAt(facts)
  await restoreBackup(frozenPath(release, 'backup.almas'), process.cwd(), new Date())

  const tables = await currentTables(release)
  const mayHaveGone = ({ status, dueAt, attempts }) =>
    status === 'sending' || (status === 'waiting' && (new Date(dueAt) <= new Date() || attempts > 0))
  const outbox = released.Mail ? 'Mail' : 'Notice'
  expectRows(
    { ...tables, Change: tables.Change.filter(({ action }) => action !== 'restored') },
    {
      ...Object.fromEntries(Object.entries(released).filter(([name]) => !LEFT_OUT.includes(name))),
      Salon: released.Salon.map((salon) => ({ ...salon, revision: tables.Salon[0].revision })),
      ...(released.Event && { Event: [] }),
      ...(released[outbox] && {
        [outbox]: released[outbox].map((mail) => (mayHaveGone(mail) ? { ...mail, status: 'dropped' } : mail)),
      }),
    },
  )
}

const WAYS_IN = [
  ['database opens', openDatabase],
  ['backup restores', restore],
]

async function expectPictureAndBooking(picture, bookings) {
  const { body } = await visitor().get(picture.url)
  expect(createHash('sha256').update(body).digest('hex')).toBe(picture.sha256)
  const [time] = await freeTimes({ date: FREE_DAY })
  expect(await book(1, { date: FREE_DAY, time })).toBeGreaterThan(Math.max(...bookings.map(({ id }) => id)))
}

describe(`the sample ${FIRST_RELEASE}`, () => {
  const facts = JSON.parse(readFileSync(frozenPath(FIRST_RELEASE, 'facts.json'), 'utf8'))

  it.each(WAYS_IN)('its %s with every row and takes a booking', async (_, enter) => {
    await enter(FIRST_RELEASE, facts)
    const admin = await signIn(visitor(), facts.owner)
    const list = async (path) => (await admin.get(`/api/admin/${path}`)).body.sort((a, b) => a.id - b.id)
    expect(await list('bookings?limit=100')).toMatchObject(facts.bookings)
    expect(await list('clients?limit=100')).toMatchObject(facts.clients)
    expect(await list('services')).toMatchObject(
      facts.services.map(({ arabicName, ...service }) => ({ ...service, name: { ar: arabicName } })),
    )
    await expectPictureAndBooking(facts.picture, facts.bookings)
  })
})

describe.each(COMPLETE_RELEASES)('the sample %s', (release) => {
  const facts = JSON.parse(unzipFrozen(release, 'facts.json'))
  const { bookings, links, queued } = facts
  const signedInOwner = () => signIn(visitor(ENGLISH), facts.owner)

  it('has rows in every table of its schema', () => {
    const tables = unpack(release)
    expect(Object.keys(tables)).toContain('Consultation')
    expect(emptyTables(tables)).toEqual([])
  })

  it.each(WAYS_IN)('its %s with every row, reply and link, and takes a booking', async (_, enter) => {
    await enter(release, facts)
    const admin = await signedInOwner()
    for (const [path, reply] of Object.entries(facts.replies)) {
      // A restore drops queued mail, as the check of the rows has shown.
      if (enter === restore && path.startsWith('mail')) continue
      // The diary's mark only tells a screen that something has changed, as a restore does.
      const expected = enter === restore && reply.mark ? { ...reply, mark: expect.any(String) } : reply
      expect({ [path]: (await admin.get(`/api/admin/${path}`)).body }).toMatchObject({ [path]: expected })
    }
    const guest = visitor(ENGLISH)
    const visit = await guest.get('/api/visit', { 'x-visit-token': links.manage.token })
    expect(visit.body).toMatchObject(links.manage.reply)
    const entry = await guest.post('/api/waiting-list/look', { token: links.waiting.token })
    expect(entry.body).toMatchObject(links.waiting.reply)
    await expectPictureAndBooking(facts.picture, facts.replies['bookings?limit=100'])
  })

  describe('its mail after an upgrade', () => {
    let admin
    beforeEach(async () => {
      await openDatabase(release, facts)
      admin = await signedInOwner()
    })

    async function deliveredAt(instant) {
      setClock(instant)
      return (await smtp.deliver()).map(mailFacts)
    }
    const minutesLater = (minutes) => Date.now() + minutes * 60_000
    const move = async (id, time) => (await admin.put(`/api/admin/bookings/${id}`, { time })).body
    const inOrder = (mails) => mails.toSorted((a, b) => a.messageId.localeCompare(b.messageId))

    it('sends what was queued, once each', async () => {
      expect(inOrder(await deliveredAt(queued.sentAt))).toEqual(inOrder(queued.mails))
      expect(await deliveredAt(minutesLater(10))).toEqual([])
    })

    it('sends nothing of a change by staff that is undone within its 30 seconds', async () => {
      const { email } = await move(bookings.justMoved, '11:00')
      const others = queued.mails.filter(({ recipients }) => !recipients.includes(email))
      expect(others).toHaveLength(queued.mails.length - 1)
      expect(inOrder(await deliveredAt(queued.sentAt))).toEqual(inOrder(others))
    })

    // Later releases mail links that are tied to an address, and so need no replacing.
    if (release < '20261229141800_addressed_links')
      it("replaces a released link once the guest's number is corrected", async () => {
        await deliveredAt(queued.sentAt)
        await admin.put(`/api/admin/bookings/${bookings.told}`, { phone: '0171 3920077' })
        setClock(minutesLater(1))
        const mails = await smtp.deliver()
        expect(mails).toMatchObject([{ recipients: facts.lastToTold.recipients }])
        const statusOf = async (token) =>
          (await visitor().get('/api/visit', { 'x-visit-token': token })).status
        expect(await statusOf(links.manage.token)).toBe(404)
        expect(await statusOf(mails[0].links[0].split('#')[1])).toBe(200)
      })

    it('mails a move of a booking that its guest was told of as a change', async () => {
      await deliveredAt(queued.sentAt)
      expect(await move(bookings.told, '16:00')).toMatchObject({ time: '16:00' })
      const { recipients, uid, sequence } = facts.lastToTold
      const mails = await deliveredAt(minutesLater(1))
      expect(mails).toMatchObject([{ recipients, uid, status: 'CONFIRMED', start: '2027-03-03T15:00:00Z' }])
      expect(mails[0].sequence).toBeGreaterThan(sequence)
      const [newest] = (await admin.get(`/api/admin/mail?bookingId=${bookings.told}`)).body
      expect(newest).toMatchObject({ kind: 'moved', status: 'sent' })
    })
  })
})

describe('the check of the rows', () => {
  const released = { Line: [{ id: 1, price: 5, name: { en: 'a', de: 'b' } }], Mail: [{ id: 1 }, { id: 2 }] }
  const [line] = released.Line

  it.each([
    ['a lost table', { Mail: undefined }],
    ['a lost row', { Mail: [{ id: 1 }] }],
    ['a doubled row', { Line: [line, line] }],
    ['a lost column', { Line: [{ id: 1, name: line.name }] }],
    ['an altered value', { Line: [{ ...line, name: { en: 'a', de: 'c' } }] }],
  ])('notices %s', (_, changes) => {
    expect(() => expectRows({ ...released, ...changes }, released)).toThrow('toEqual')
  })

  it('reads through the reshapes that came after the release, newest first', () => {
    const reshapes = {
      '1_earlier': { Line: { columns: { id: () => 0 } } },
      '3_split': { Line: { columns: { price: ({ list, share }) => list - share, name: GONE } } },
      '4_renamed': { Line: { rows: ({ Item }) => Item }, Mail: GONE },
    }
    const check = (share) =>
      expectRows(asReleased({ Item: [{ id: 1, list: 7, share }] }, '2_release', reshapes), released)
    check(2)
    expect(() => check(3)).toThrow('toEqual')
  })
})
