import { insertRows } from '@/lib/platform/db/insert-rows'
import type { Transaction } from '@/lib/platform/db/types'
import type { Localized } from '@/lib/platform/i18n/locales'
import { fold } from '@/lib/platform/text/fold'
import { searchText } from '@/lib/platform/text/search'
import { perLanguage } from '@/lib/salon/catalog/fields'
import { ensureServices, ensureTherapist } from './booked-references'
import type { BookingRow } from './understand/booking-rows'
import type { Context } from './understand/row-reader'
import type { NamedTherapist } from './understand/therapists'
import { endOf, type VisitDraft } from './understand/visit-drafts'
import type { Visitor } from './visitors'

/** The catalogue's names in four languages, unless the treatment was booked under another. */
function bookedName({ service, serviceName }: BookingRow): Localized {
  const name = service?.name as Localized | undefined
  const isCurrent =
    name &&
    [...Object.values(name), service?.slug ?? ''].some(
      (each) => each === serviceName || fold(each) === fold(serviceName),
    )
  return isCurrent ? name : perLanguage(() => serviceName)
}

/** Unlike `insertBooking`, it tells nobody and applies no rule: the visits were agreed elsewhere. */
export async function storeVisits(
  tx: Transaction,
  visits: VisitDraft[],
  visitorOf: (visit: VisitDraft) => Visitor | undefined,
  therapistOf: Map<BookingRow, NamedTherapist>,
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

  const data = visits.map((rows) => {
    const [{ person, start, visit }] = rows
    const client = visitorOf(rows)
    const { phone, email } = hasContactColumns ? person : (client ?? person)
    return {
      ...visit,
      isImported: true,
      clientId: client?.id,
      name: person.name,
      phone,
      email,
      locale: person.locale ?? client?.locale ?? settings.locale,
      searchText: searchText(person.name, email, phone),
      startsAt: new Date(start),
      endsAt: new Date(Math.max(...rows.map(endOf))),
      createdAt: visit.createdAt ?? new Date(Math.min(start, now.getTime())),
    }
  })
  const ids = await insertRows(tx, 'Booking', data)
  const treatments = visits.flatMap((rows, at) =>
    rows.map((row, position) => ({
      bookingId: ids[at] ?? 0,
      position,
      serviceId: row.service?.id ?? unlisted.get(fold(row.serviceName)) ?? 0,
      serviceName: bookedName(row),
      priceCents: row.priceCents,
      duration: row.duration,
      cleanupMinutes: row.cleanupMinutes,
      therapistId: therapistOf.get(row)?.id ?? 0,
      startsAt: new Date(row.start),
    })),
  )
  await insertRows(tx, 'BookedTreatment', treatments)
  return ids
}
