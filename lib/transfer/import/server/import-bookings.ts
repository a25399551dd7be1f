import { setImmediate as nextTurn } from 'node:timers/promises'
import { isErased } from '@/lib/bookings/core/server/erased-booking'
import { isNamelessWalkIn } from '@/lib/bookings/core/server/nameless-walk-in'
import type { Reader, Transaction } from '@/lib/platform/db/types'
import { inChunks } from '@/lib/platform/runtime/in-chunks'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { holdsTime, isOpen } from '@/lib/scheduling/booking-status'
import { attendedTimes } from '@/lib/scheduling/lengths'
import { MAX_NEW_SERVICES } from '../limits'
import { refusal } from '../refusal'
import { inBatches, type Run } from './batches'
import { type Claims, upcomingClaims } from './claims'
import { knownClients } from './known-clients'
import { matchVisits } from './match-bookings'
import { settleNamesakes } from './namesakes'
import { clientFor, placeClients } from './place-clients'
import { storeVisits } from './store-visits'
import type { LineRow } from './understand/booking-rows'
import { type ClientDraft, clientDraft, fillGaps } from './understand/match-people'
import { type Context, remark } from './understand/row-reader'
import { type NamedTherapist, resolveTherapists } from './understand/therapists'
import { findVisits, type VisitDraft } from './understand/visit-drafts'

/** A batch of visits is smaller than others, since each visit is several rows to write. */
const BATCH_SIZE = 100

/** Picks a therapist for a row that names none: if possible, one who performs the service and is free. */
function anyTherapist(row: LineRow, { therapists }: Salon, claims: Claims): NamedTherapist {
  const active = therapists.filter(({ isActive }) => isActive)
  const able = active.filter(
    (each) => each.performsAllServices || each.skills.some(({ serviceId }) => serviceId === row.service?.id),
  )
  const chosen = able.find(({ id }) => !claims.inTheWay(id, row)) ?? able[0] ?? active[0] ?? therapists[0]
  if (!chosen) throw refusal('noTeam')
  if (active.length > 1) row.report.reasons.push(remark('assigned', { name: chosen.name }))
  return { id: chosen.id, name: chosen.name }
}

function claimTime(row: LineRow, therapist: NamedTherapist, claims: Claims): void {
  const { visit, report } = row
  if (!holdsTime(visit)) return
  const key = therapist.isNew ? therapist.name : (therapist.id ?? 0)
  const holder = isOpen(visit) ? claims.inTheWay(key, row)?.holder : undefined
  if (holder && 'row' in holder) report.warnings.push(remark('overlapsRow', holder))
  else if (holder) report.warnings.push(remark('overlapsBooking', { id: String(holder.bookingId) }))
  for (const { start, end } of attendedTimes(row, row.start))
    claims.add(key, { start, end, holder: { row: report.row } })
}

/** Drafts a visit's client from all its rows. A new one counts as a client from her first visit on. */
function guestOf([first, ...others]: VisitDraft, { now, table }: Context): ClientDraft {
  const draftOf = ({ person, report, remarks, start }: LineRow): ClientDraft =>
    clientDraft(person, report, { ...remarks, createdAt: new Date(Math.min(start, now.getTime())) })
  const guest = draftOf(first)
  for (const row of others.map(draftOf)) {
    const added = fillGaps(guest, row, table)
    if (Object.keys(added).length > 0) Object.assign(guest, added).sources.push(...row.sources)
  }
  return guest
}

export async function importBookings(
  run: Run,
  context: Context,
  salon: Salon,
  createsTherapists: boolean,
): Promise<void> {
  const { visits: outlines, draftOf } = await findVisits(context, salon.services, run.rows)
  const [unlisted, names] = [new Set<string>(), new Set<string>()]
  for await (const chunk of inChunks(outlines, 5000)) {
    for (const { unlistedName, therapistName } of chunk.flat()) {
      if (unlistedName !== undefined) unlisted.add(unlistedName)
      names.add(therapistName)
    }
  }
  if (unlisted.size > MAX_NEW_SERVICES) throw refusal('tooManyServices', { limit: MAX_NEW_SERVICES })
  const { named, questions } = resolveTherapists(names, salon.therapists, context.choices, createsTherapists)
  const firstRows = outlines.map(([first]) => first)
  const longVisits = new Map(outlines.filter(({ length }) => length > 1).map((visit) => [visit[0], visit]))
  const namesakes = await settleNamesakes('bookings', context, firstRows, (row) =>
    guestOf(draftOf(longVisits.get(row) ?? [row]), context),
  )
  run.questions.push(...questions, ...namesakes.questions)

  const claims = await upcomingClaims(salon, outlines, context.now)
  const claimed = new Set<number>()
  const announced = new Set<NamedTherapist>()

  function plan(row: LineRow): NamedTherapist {
    const therapist = named.get(row.therapistName) ?? anyTherapist(row, salon, claims)
    const { warnings, values } = row.report
    values.therapist = therapist.name
    if (therapist.isNew && !announced.has(therapist))
      warnings.push(remark('newTherapist', { name: therapist.name }))
    if (therapist.isNew) announced.add(therapist)
    if (unlisted.delete(row.serviceName)) warnings.push(remark('unlistedService', { name: row.serviceName }))
    claimTime(row, therapist, claims)
    return therapist
  }

  async function importBatch(batch: VisitDraft[], db: Reader, tx?: Transaction): Promise<void> {
    claims.forgetBefore(batch[0]?.[0].start ?? 0)
    const withName = batch.filter(([{ person }]) => !isErased(person) && !isNamelessWalkIn(person))
    const guests = new Map(withName.map((visit) => [visit, namesakes.apply(guestOf(visit, context))]))
    const known = await knownClients(db, [...guests.values()])
    const clientIds = new Map([...guests].map(([visit, guest]) => [visit, clientFor(known, guest)?.id]))
    const matched = await matchVisits(
      db,
      batch,
      clientIds,
      claimed,
      tx && ((entries) => run.ledger.note(tx, 'booking', entries)),
    )
    const visits = batch.filter((visit) => !matched.has(visit))
    await nextTurn()
    // A visit that the diary has may bring its client a new alert.
    const alerting = [...matched].flatMap(([visit, namesakeId]) => {
      const guest = guests.get(visit)
      return guest?.alert && namesakeId ? { ...guest, namesakeId } : []
    })
    const unplaced = [...visits.flatMap((visit) => guests.get(visit) ?? []), ...alerting]
    const withTheirs = alerting.length > 0 ? await knownClients(db, unplaced) : known
    const placed = await placeClients(run, context, unplaced, withTheirs, tx)
    for (const [{ report }, { client, state }] of placed) {
      if (state === 'new') report.reasons.push(remark('newClient'))
      if (state === 'completed') report.reasons.push(remark('completesClient', { id: String(client.id) }))
    }
    const therapistOf = new Map(visits.flat().map((row) => [row, plan(row)]))
    run.tally.created += visits.length
    const clientOf = new Map([...guests].map(([visit, guest]) => [visit, placed.get(guest)?.client]))
    if (tx && visits.length > 0)
      for (const id of await storeVisits(tx, run.ledger, visits, clientOf, therapistOf, context))
        claimed.add(id)
    for (const { report } of batch.flat()) run.rows.add(report)
  }

  await inBatches(run, { items: outlines, draftOf, importBatch, size: BATCH_SIZE })
}
