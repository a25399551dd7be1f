import { PLAIN_TERMS } from '@/lib/bookings/core/line-terms'
import { insertBookings } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import type { Transaction } from '@/lib/platform/db/types'
import type { Localized } from '@/lib/platform/i18n/locales'
import { fold } from '@/lib/platform/text/fold'
import { perLanguage } from '@/lib/salon/catalog/fields'
import { DEFAULT_PICTURE } from '@/lib/salon/images/paths'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { renewRevision } from '@/lib/salon/settings/server/write-salon'
import { NO_SHIFTS } from '@/lib/salon/team/server/save-therapist'
import { FIRST_VERSION, type Ledger } from '@/lib/transfer/undo/server/ledger'
import { sourceOf } from './match-bookings'
import type { Placed } from './place-clients'
import type { LineRow } from './understand/booking-rows'
import { foldedNames } from './understand/catalogue-plan'
import type { Context } from './understand/row-reader'
import type { NamedTherapist } from './understand/therapists'
import type { VisitDraft } from './understand/visit-drafts'

/** Finds or creates the therapist of this name. A new one has no shifts, so that no guest can book her unawares. */
async function ensureTherapist(tx: Transaction, ledger: Ledger, name: string, now: Date): Promise<number> {
  const known = (await tx.therapist.findMany({ select: { id: true, name: true } })).find(
    (each) => fold(each.name) === fold(name),
  )
  if (known) return known.id
  const { id } = await tx.therapist.create({
    data: { name, worksOpeningHours: false, shifts: NO_SHIFTS, createdAt: now },
  })
  await ledger.note(tx, 'therapist', [{ recordId: id, stamp: FIRST_VERSION }])
  await renewRevision(tx)
  return id
}

/** Creates each service that the catalogue lacks as an archived one, so its bookings are whole but it is not on offer. */
async function ensureServices(
  tx: Transaction,
  ledger: Ledger,
  rows: LineRow[],
  now: Date,
): Promise<Map<string, number>> {
  const ids = new Map<string, number>()
  if (rows.length === 0) return ids
  for (const { id, name } of (await loadSalon(tx)).services)
    for (const each of foldedNames(name)) ids.set(each, id)
  const before = ids.size
  for (const { serviceName, duration, priceMills } of rows) {
    if (ids.has(fold(serviceName))) continue
    const name = perLanguage(() => serviceName)
    const texts = {
      name,
      description: name,
      longDescription: {},
      preparation: {},
      benefits: [],
      includes: [],
    }
    const archived = { isActive: false, archivedAt: now, imageUrl: DEFAULT_PICTURE }
    const { id } = await tx.service.create({
      data: { ...texts, ...archived, duration, priceMills, createdAt: now },
    })
    ids.set(fold(serviceName), id)
    await ledger.note(tx, 'service', [{ recordId: id, stamp: FIRST_VERSION }])
  }
  if (ids.size > before) await renewRevision(tx)
  return ids
}

/** Names a line in the catalogue's four languages, unless the file has it under another name. */
function bookedName({ service, serviceName }: LineRow): Localized {
  const name = service?.name as Localized | undefined
  const isCurrent =
    name &&
    [...Object.values(name), service?.slug ?? ''].some(
      (each) => each === serviceName || fold(each) === fold(serviceName),
    )
  return isCurrent ? name : perLanguage(() => serviceName)
}

export async function storeVisits(
  tx: Transaction,
  ledger: Ledger,
  visits: VisitDraft[],
  clientOf: Map<VisitDraft, Placed['client'] | undefined>,
  therapistOf: Map<LineRow, NamedTherapist>,
  { table, settings, now }: Context,
): Promise<number[]> {
  const unlisted = await ensureServices(
    tx,
    ledger,
    visits.flat().filter(({ service }) => !service),
    now,
  )
  for (const therapist of therapistOf.values())
    therapist.id ??= await ensureTherapist(tx, ledger, therapist.name, now)
  const hasContactColumns = (['phone', 'secondPhone', 'email'] as const).some((field) =>
    table.places.has(field),
  )

  const bookings = visits.map((rows) => {
    const [{ person, start, visit }] = rows
    const client = clientOf.get(rows)
    const { phone, email } = hasContactColumns ? person : (client ?? person)
    const columns = {
      ...visit,
      isImported: true,
      clientId: client?.id,
      name: person.name,
      phone,
      email,
      locale: person.locale ?? client?.locale ?? settings.locale,
      createdAt: visit.createdAt ?? new Date(Math.min(start, now.getTime())),
    }
    const lines = rows.map((row) => ({
      ...PLAIN_TERMS,
      serviceId: row.service?.id ?? unlisted.get(fold(row.serviceName)) ?? 0,
      serviceName: bookedName(row),
      ...row.pricing,
      duration: row.duration,
      cleanupMinutes: row.cleanupMinutes,
      processingAfter: row.processingAfter,
      processingMinutes: row.processingMinutes,
      therapistId: therapistOf.get(row)?.id ?? 0,
      startsAt: new Date(row.start),
    }))
    return { columns, lines }
  })
  const ids = await insertBookings(tx, { user: null, now }, bookings)
  const entries = visits.map((visit, at) => ({
    ...sourceOf(visit),
    recordId: ids[at] ?? 0,
    stamp: FIRST_VERSION,
  }))
  await ledger.note(tx, 'booking', entries)
  return ids
}
