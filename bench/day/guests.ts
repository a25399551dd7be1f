import type { Random } from '@/lib/demo/random'
import { DAY_MINUTES, toMinutes, toTime } from '@/lib/platform/time/dates'
import { MARK_MINUTES } from '@/lib/scheduling/free-starts'
import type { OfferedDay, LineToPlan, Schedule } from '@/lib/scheduling/types'
import { workingRanges } from '@/lib/scheduling/working-hours'
import type { Scenario } from './scenarios'

const FURTHEST_MINUTES = 90

export interface Guest {
  line: LineToPlan
  /** The time that the guest prefers, in minutes after midnight. */
  preferred: number
  followsMarks: boolean
  /** Whether she says yes if staff ask her to come a little earlier or later. */
  agreesToShift: boolean
}

/** The minutes of all shifts. */
export function capacityOn(salon: Schedule, date: string): number {
  return salon.therapists
    .flatMap((therapist) => workingRanges(salon, therapist, date))
    .reduce((sum, { start, end }) => sum + toMinutes(end) - toMinutes(start), 0)
}

/** Draws a guest's preferred time: 20% from 10 to 12, 30% from 12 to 16, 50% from 16 to 19. */
function preferredTime(random: Random): number {
  const draw = random.between(1, 10)
  const [from, to] = draw <= 2 ? [10, 12] : draw <= 5 ? [12, 16] : [16, 19]
  return random.between(from * 60, to * 60 - 1)
}

/** Guests in the order in which they ask, until their lines come closest to the minutes demanded. */
export function drawGuests(
  { drawLine }: Scenario,
  demandMinutes: number,
  random: Random,
  answers: Random,
): Guest[] {
  const guests: Guest[] = []
  for (let asked = 0; ;) {
    const line = drawLine(random)
    if (asked + line.duration / 2 > demandMinutes) return guests
    asked += line.duration
    guests.push({
      line,
      preferred: preferredTime(random),
      followsMarks: random.chance(0.5),
      agreesToShift: answers.chance(0.5),
    })
  }
}

/** The times within a guest's reach, the nearest to the preferred one first. A tie goes to the earlier. */
function inReach(times: string[], preferred: number): string[] {
  const distance = (time: string): number => Math.abs(toMinutes(time) - preferred)
  return times.filter((time) => distance(time) <= FURTHEST_MINUTES).sort((a, b) => distance(a) - distance(b))
}

const EVERY_MARK = Array.from({ length: DAY_MINUTES / MARK_MINUTES }, (_, index) =>
  toTime(index * MARK_MINUTES),
)

/** Every time at which a guest would come if staff made room for her. */
export function acceptableTimes({ preferred }: Guest): string[] {
  return inReach(EVERY_MARK, preferred)
}

/** Picks the time that a guest books, if any. With no mark in reach she takes another time, unless she insists. */
export function chooseTime(
  { preferred, followsMarks }: Guest,
  day: OfferedDay,
  insists: boolean,
): string | undefined {
  const [offered] = inReach(day.availableSlots, preferred)
  if (!followsMarks) return offered
  return inReach(day.recommended, preferred)[0] ?? (insists ? undefined : offered)
}
