import { listFreeDays } from '@/lib/scheduling/free-times'
import { plannedClaims } from '@/lib/scheduling/lengths'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Schedule } from '@/lib/scheduling/types'
import { DEMO_SALON } from './demo-salon'
import { chooseTime, type Guest } from './guests'

export interface Policy {
  name: string
  /** Whether no times are marked, and the first free therapist in the list gets the guest. */
  isFirstFree?: true
  busyPercent: number | null
}

export interface Outcome {
  /** The hours of the booked lines, without clean-up. */
  bookedHours: number
  turnedAway: number
}

export function simulateDay(
  date: string,
  guests: Guest[],
  { isFirstFree, busyPercent }: Policy,
  guestsInsist: boolean,
): Outcome {
  const schedule: Schedule = { ...DEMO_SALON, busyPercent, claims: [] }
  const therapistIds = isFirstFree ? schedule.therapists.map(({ id }) => id) : [undefined]
  const outcome = { bookedHours: 0, turnedAway: 0 }

  for (const [bookingId, guest] of guests.entries()) {
    const { line } = guest
    const [day] = listFreeDays(schedule, [line], date, date)
    const time = day && chooseTime(isFirstFree ? { ...guest, followsMarks: false } : guest, day, guestsInsist)
    if (!time) {
      outcome.turnedAway++
      continue
    }
    const planned = therapistIds
      .map((therapistId) => planVisit(schedule, [{ ...line, therapistId }], date, time))
      .find(({ conflicts }) => conflicts.length === 0)?.lines[0]
    if (!planned) throw new Error(`${date} ${time} was offered and then refused.`)
    schedule.claims.push(...plannedClaims([line], [planned], bookingId))
    outcome.bookedHours += line.duration / 60
  }
  return outcome
}
