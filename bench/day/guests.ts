import type { Random } from '@/lib/demo/random'
import { toMinutes } from '@/lib/platform/time/dates'
import type { OfferedDay, LineToPlan } from '@/lib/scheduling/types'
import { workingRanges } from '@/lib/scheduling/working-hours'
import { DEMO_SALON, STARTER_LINES } from './demo-salon'

const FURTHEST_MINUTES = 90

export interface Guest {
  line: LineToPlan
  /** The time that the guest prefers, in minutes after midnight. */
  preferred: number
  followsMarks: boolean
}

/** The minutes of all shifts. */
export function capacityOn(date: string): number {
  return DEMO_SALON.therapists
    .flatMap((therapist) => workingRanges(DEMO_SALON, therapist, date))
    .reduce((sum, { start, end }) => sum + toMinutes(end) - toMinutes(start), 0)
}

/** Draws a guest's preferred time: 20% from 10 to 12, 30% from 12 to 16, 50% from 16 to 19. */
function preferredTime(random: Random): number {
  const draw = random.between(1, 10)
  const [from, to] = draw <= 2 ? [10, 12] : draw <= 5 ? [12, 16] : [16, 19]
  return random.between(from * 60, to * 60 - 1)
}

/** Guests in the order in which they ask, until their lines come closest to the minutes demanded. */
export function drawGuests(demandMinutes: number, random: Random): Guest[] {
  const guests: Guest[] = []
  for (let asked = 0; ;) {
    const line = random.pick(STARTER_LINES)
    if (asked + line.duration / 2 > demandMinutes) return guests
    asked += line.duration
    guests.push({ line, preferred: preferredTime(random), followsMarks: random.chance(0.5) })
  }
}

/** Finds the time nearest to the preferred one. A tie goes to the earlier. */
function nearest(times: string[], preferred: number): string | undefined {
  const distance = (time: string): number => Math.abs(toMinutes(time) - preferred)
  return times
    .filter((time) => distance(time) <= FURTHEST_MINUTES)
    .sort((a, b) => distance(a) - distance(b))[0]
}

/** Picks the time that a guest books, if any. With no mark in reach she takes another time, unless she insists. */
export function chooseTime(
  { preferred, followsMarks }: Guest,
  day: OfferedDay,
  insists: boolean,
): string | undefined {
  const offered = nearest(day.availableSlots, preferred)
  if (!followsMarks) return offered
  return nearest(day.recommended, preferred) ?? (insists ? undefined : offered)
}
