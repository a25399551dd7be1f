import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { USUAL_REPEATS } from '@/lib/bookings/repeats/schemas'
import { readTomorrow } from '@/lib/messaging/whatsapp/server/read-tomorrow'
import { read } from '@/lib/platform/db/read'
import type { Reader } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { readBlocks } from '@/lib/salon/schedule/server/load-schedule'
import { loadSalon, SALON_ID } from '@/lib/salon/settings/server/load-salon'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { importFile } from '@/lib/transfer/import/server/import-file'
import { seededRandom } from '../random'
import { sampleClients } from '../sample-clients'
import { furnishSalon } from './furnish-salon'
import { planVisits } from './plan-visits'
import { storeAnswers } from './store-answers'
import { storeConsultations } from './store-consultations'
import { storeCourses } from './store-courses'
import { storeHistory } from './store-history'
import { storeMail } from './store-mail'
import { storePhotos } from './store-photos'
import { storeRecalls } from './store-recalls'
import { REGULARS, storeRegulars } from './store-regulars'
import { storeSeries } from './store-series'
import { storeWaitingList } from './store-waiting-list'

const TICKED = 3
const RECONFIRMED = 2

/** Ticks some of tomorrow's reminders, as if the front desk had begun on the list and the first guests had answered. */
async function tickSampleReminders(now: Date): Promise<void> {
  const { bookings } = await readTomorrow(await loadSalon(), now)
  const ticked = bookings.filter(({ phone, status }) => phone && status === 'confirmed').slice(0, TICKED)
  await write(async (tx) => {
    for (const [index, booking] of ticked.entries()) {
      const reconfirmedAt = index < RECONFIRMED ? now : null
      await commitBooking(tx, { user: null, now }, booking, { reminderOpenedAt: now, reconfirmedAt })
    }
  })
}

/** A list that was imported, so that its undo can be tried. */
const SAMPLE_LIST =
  'Name;E-Mail\nErika Beispiel;erika.beispiel@example.org\nDeniz Örnek;deniz.ornek@example.org'

const SEED = 20_270_301
/** A demo with fewer bookings may have no guest for a series. */
const MIN_FOR_SERIES = 200
const ALL_TIME = { gte: new Date(0), lt: new Date('2200-01-01') }

/** Whether the salon has data of its own. An account does not count, since the owner may try the demo with hers. */
async function hasOwnData(db: Reader): Promise<boolean> {
  const counts = [
    await db.booking.count(),
    await db.client.count(),
    await db.contactMessage.count(),
    await db.block.count(),
    await db.change.count({ where: { entity: { not: 'user' } } }),
  ]
  return counts.some((count) => count > 0)
}

/** Fills a new salon with sample data around today. Returns false, and changes nothing, if it is a demo already. */
export async function seedDemo(bookings: number, now: Date): Promise<boolean> {
  const isNew = await writeSalon({ user: null, now }, async (tx, salon) => {
    if (await tx.salon.count({ where: { isDemo: true } })) return false
    if (await hasOwnData(tx)) {
      throw new OperatorError(
        "This database holds a salon's own data, so it was left alone; set DATA_DIR to a new folder.",
      )
    }
    await furnishSalon(tx, salon, now)
    await tx.salon.update({ where: { id: SALON_ID }, data: { isDemo: true } })
    return true
  })
  if (!isNew) return false

  const random = seededRandom(SEED)
  const clients = sampleClients(Math.min(10_000, Math.max(60, Math.round(bookings / 5))), random)
  const repeats = bookings >= MIN_FOR_SERIES ? USUAL_REPEATS.count : 0
  const visits = planVisits(
    await loadSalon(),
    await readBlocks(read, ALL_TIME),
    bookings - repeats,
    now,
    random,
  )
  await storeHistory(clients, visits, random, now)
  await storeCourses(now)
  if (repeats > 0) await storeSeries(now)
  // The regulars come from further down a list of the same kind, so that their numbers are new.
  const regulars = sampleClients(clients.length + REGULARS, seededRandom(SEED + 1))
  await storeRecalls(await storeRegulars(regulars.slice(clients.length, clients.length + REGULARS), now), now)
  await storeWaitingList(clients, now)
  await storeMail(now)
  await tickSampleReminders(now)
  await storeConsultations(random, now)
  await storeAnswers(now)
  await storePhotos()
  await importFile({ kind: 'clients', bytes: Buffer.from(SAMPLE_LIST) }, { user: null, now })
  return true
}
