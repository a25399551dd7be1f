import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { listFreeDays } from '@/lib/scheduling/free-times'
import { claimsOf } from '@/lib/scheduling/lengths'
import { makeRoom, type MovableVisit, type Proposal } from '@/lib/scheduling/make-room'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Schedule } from '@/lib/scheduling/types'
import { acceptableTimes, chooseTime, type Guest } from './guests'

export interface Policy extends Pick<Schedule, 'offerEdgeTimes' | 'busyPercent'> {
  name: string
  /** Whether no times are marked, and the first free therapist in the list gets the guest. */
  isFirstFree?: true
  /** What staff try for a guest who would leave. */
  makesRoom?: 'by hand-overs' | 'by shifts too'
}

export interface Outcome {
  /** The hours of the booked lines, without clean-up. */
  bookedHours: number
  turnedAway: number
  askedToShift: number
}

function withVisits(salon: Schedule, visits: Iterable<MovableVisit>): Schedule {
  const claims = [...visits].flatMap(({ bookingId, start, lines }) =>
    lines.flatMap((line) => claimsOf(line, start, { ...line, bookingId })),
  )
  return { ...salon, claims }
}

export function simulateDay(
  empty: Schedule,
  date: string,
  guests: Guest[],
  { isFirstFree, makesRoom, offerEdgeTimes, busyPercent }: Policy,
  guestsInsist: boolean,
): Outcome {
  let schedule: Schedule = { ...empty, offerEdgeTimes, busyPercent }
  const visits = new Map<number, MovableVisit>()
  const asked = new Set<number>()

  function bookOnline(guest: Guest): Proposal | null {
    const { line } = guest
    const [day] = listFreeDays(schedule, [line], date, date)
    const time = day && chooseTime(isFirstFree ? { ...guest, followsMarks: false } : guest, day, guestsInsist)
    if (!time) return null
    const plan = (isFirstFree ? schedule.therapists.map(({ id }) => id) : [undefined])
      .map((therapistId) => planVisit(schedule, [{ ...line, therapistId }], date, time))
      .find(({ conflicts }) => conflicts.length === 0)
    if (!plan) throw new Error(`${date} ${time} was offered and then refused.`)
    return { date, time, therapistIds: plan.lines.map(({ therapistId }) => therapistId), changes: [] }
  }

  /** Staff ask one guest after another, and each only once, until one agrees or no proposal is left. */
  function findRoom(guest: Guest): Proposal | null {
    const wishes = acceptableTimes(guest).map((time) => ({ date, time }))
    const mayShift = (id: number): boolean => makesRoom === 'by shifts too' && !asked.has(id)
    for (;;) {
      const proposal = makeRoom(schedule, [...visits.values()], [guest.line], wishes, { mayShift })
      const shifted = proposal?.changes.find(({ shiftMinutes }) => shiftMinutes !== 0)
      if (!shifted) return proposal
      asked.add(shifted.bookingId)
      if (guests[shifted.bookingId]?.agreesToShift) return proposal
    }
  }

  function place(bookingId: number, start: number, [therapistId = 0]: number[]): void {
    const lines = [guests[bookingId]?.line ?? []].flat().map((line) => ({ ...line, therapistId }))
    visits.set(bookingId, { bookingId, start, lines, isFlexible: false })
  }

  for (const [bookingId, guest] of guests.entries()) {
    const booked = bookOnline(guest) ?? (makesRoom ? findRoom(guest) : null)
    if (!booked) continue
    for (const { bookingId: id, shiftMinutes, therapistIds } of booked.changes)
      place(id, (visits.get(id)?.start ?? NaN) + shiftMinutes * MINUTE_MS, therapistIds)
    place(bookingId, toInstant(date, booked.time, schedule.timeZone), booked.therapistIds)
    schedule = withVisits(schedule, visits.values())
  }
  const minutes = [...visits.values()]
    .flatMap(({ lines }) => lines)
    .reduce((sum, line) => sum + line.duration, 0)
  return { bookedHours: minutes / 60, turnedAway: guests.length - visits.size, askedToShift: asked.size }
}
