import { insertBookings } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import type { Transaction } from '@/lib/platform/db/types'
import type { Localized } from '@/lib/platform/i18n/locales'
import { fold } from '@/lib/platform/text/fold'
import { perLanguage } from '@/lib/salon/catalog/fields'
import { ensureServices, ensureTherapist } from './booked-references'
import type { LineRow } from './understand/booking-rows'
import type { Context } from './understand/row-reader'
import type { NamedTherapist } from './understand/therapists'
import type { VisitDraft } from './understand/visit-drafts'
import type { Visitor } from './visitors'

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
  visits: VisitDraft[],
  visitorOf: (visit: VisitDraft) => Visitor | undefined,
  therapistOf: Map<LineRow, NamedTherapist>,
  { table, settings, now }: Context,
): Promise<number[]> {
  const unlisted = await ensureServices(
    tx,
    visits.flat().filter(({ service }) => !service),
    now,
  )
  for (const therapist of therapistOf.values())
    therapist.id ??= await ensureTherapist(tx, therapist.name, now)
  const hasContactColumns = table.places.has('phone') || table.places.has('email')

  const bookings = visits.map((rows) => {
    const [{ person, start, visit }] = rows
    const client = visitorOf(rows)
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
      serviceId: row.service?.id ?? unlisted.get(fold(row.serviceName)) ?? 0,
      serviceName: bookedName(row),
      listPriceCents: row.priceCents,
      duration: row.duration,
      cleanupMinutes: row.cleanupMinutes,
      therapistId: therapistOf.get(row)?.id ?? 0,
      startsAt: new Date(row.start),
    }))
    return { columns, lines }
  })
  return insertBookings(tx, { user: null, now }, bookings)
}
