import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { emptyTables, mailFacts, tablesIn } from '../../support/frozen'
import { startMailServer } from '../../support/mail-server'
import { OWNER } from '../../support/owner'
import { bookVisits } from './book-visits'
import { failMail, leaveMailQueued } from './fill-outbox'
import { addPeople, furnishSalon } from './furnish-salon'
import { sampleInstallation } from './sample-installation'

/** The server runs once at each of these instants. The last run shows what becomes of the queued mail. */
const SET_UP_AT = '2027-02-28T08:00:00Z'
const MAILED_AT = '2027-03-01T08:55:00Z'
const FROZEN_AT = '2027-03-01T09:00:00Z'
const RESUMED_AT = '2027-03-01T09:10:00Z'

const LISTS = ['bookings', 'courses', 'clients', 'memberships', 'messages', 'mail', 'restricted-records']
const VIEWS = [
  'affected-bookings',
  'blocked-slots',
  'clients/duplicates',
  'equipment',
  'services',
  'settings',
  'special-hours',
  'therapists',
  'reports?from=2027-01-01&to=2027-04-30',
  ...['02-01', '02-15', '03-01', '03-08', '03-15'].map((day) => `diary?from=2027-${day}`),
  'diary?from=2027-03-02&to=2027-03-07',
  'diary?from=2027-03-09&to=2027-03-14',
  'diary?from=2027-03-16&to=2027-03-21',
]

async function readReplies({ admin }) {
  const replies = {}
  const note = async (path) => (replies[path] = await admin.get(path))
  for (const path of [...LISTS.map((list) => `${list}?limit=100`), ...VIEWS]) await note(path)
  for (const { id } of replies['bookings?limit=100']) await note(`bookings/${id}`)
  for (const { id } of replies['clients?limit=100'])
    for (const part of ['', '/consultations', '/treatment-notes']) await note(`clients/${id}${part}`)
  return replies
}

async function readLinks({ guest }, { manageUrl, waitingUrl }) {
  const [manageToken, waitingToken] = [manageUrl, waitingUrl].map((url) => new URL(url).hash.slice(1))
  const visit = await guest.get('visit', { 'x-visit-token': manageToken })
  const entry = await guest.post('waiting-list/look', { token: waitingToken })
  return { manage: { token: manageToken, reply: visit }, waiting: { token: waitingToken, reply: entry } }
}

/** Takes in the write-ahead log of the killed server, so that one file holds everything. */
function compacted(file) {
  new Database(file).exec('VACUUM').close()
  return readFileSync(file)
}

async function makeFiles(dataFolder, smtp) {
  const { serve, command } = sampleInstallation(dataFolder, smtp)
  const sample = await serve(SET_UP_AT, async (salon) => ({
    ...(await furnishSalon(salon)),
    ...(await bookVisits(salon)),
    ...(await addPeople(salon)),
  }))
  await serve(MAILED_AT, async (salon) => {
    // An edit of the team on a later day leaves a row of former hours.
    await salon.admin.put('therapists/2', { name: 'Sample Renamed Colleague' })
    await salon.guest.post('my-appointments/link', { contact: sample.bookings.told.email })
    await failMail(salon, smtp)
  })
  const { bookings } = sample
  const lastToTold = smtp.to(bookings.told.email).findLast((mail) => mailFacts(mail).uid)

  const { offered, release } = smtp.hang()
  const { openApi, picture, ...observed } = await serve(FROZEN_AT, async (salon) => {
    await offered
    await leaveMailQueued(salon, bookings)
    return {
      openApi: await salon.guest.get('openapi.json'),
      picture: await salon.guest.get(sample.pictureUrl.slice('/api/'.length)),
      links: await readLinks(salon, sample),
      replies: await readReplies(salon),
      now: (await salon.admin.get('mail'))[0].createdAt,
    }
  })
  release()

  const database = compacted(join(dataFolder, 'almas.db'))
  const tables = tablesIn(join(dataFolder, 'almas.db'))
  const empty = emptyTables(tables)
  if (empty.length > 0) throw new Error(`The sample needs rows in: ${empty.join(', ')}.`)
  await command(observed.now, 'backup', join(dataFolder, 'backup.almas'))

  smtp.reset()
  await serve(RESUMED_AT, ({ outboxUntil }) => outboxUntil('waiting', (mails) => mails.length === 0))
  const facts = {
    ...observed,
    owner: OWNER,
    secret: tables.Secret.find(({ name }) => name === 'auth').value,
    picture: { url: sample.pictureUrl, sha256: createHash('sha256').update(picture).digest('hex') },
    bookings: Object.fromEntries(Object.entries(bookings).map(([situation, { id }]) => [situation, id])),
    lastToTold: mailFacts(lastToTold),
    queued: { sentAt: RESUMED_AT, mails: smtp.mails.map(mailFacts) },
  }
  return {
    'almas.db.gz': gzipSync(database),
    'backup.almas': readFileSync(join(dataFolder, 'backup.almas')),
    'facts.json.gz': gzipSync(JSON.stringify(facts, null, 2)),
    'openapi.json.gz': gzipSync(JSON.stringify(openApi, null, 2)),
  }
}

/**
 * Has the build in the current directory make a sample salon through its own API and commands. The new folder
 * gets the database, its backup, the OpenAPI document, and facts: what the release answered and mailed.
 */
export async function freezeRelease(folder) {
  if (existsSync(folder)) throw new Error(`${folder} is frozen already. Name another with --suffix.`)
  const dataFolder = mkdtempSync(join(tmpdir(), 'almas-freeze-'))
  const smtp = await startMailServer()
  try {
    const files = await makeFiles(dataFolder, smtp)
    mkdirSync(folder)
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes)
  } finally {
    await smtp.stop()
    rmSync(dataFolder, { recursive: true })
  }
}
