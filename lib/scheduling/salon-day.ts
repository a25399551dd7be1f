import { eachDate, MINUTE_MS, toMinutes } from '@/lib/platform/time/dates'
import { type DayClock, dayClocks, instantAt } from '@/lib/scheduling/day-clock'
import { bucketByWindow } from '@/lib/scheduling/intervals'
import { openRanges } from '@/lib/scheduling/opening-hours'
import type {
  Block,
  Claim,
  ClientVisit,
  Equipment,
  Interval,
  Schedule,
  Therapist,
  TimeRange,
  LineToPlan,
} from '@/lib/scheduling/types'
import { shiftsOn, withinShifts } from '@/lib/scheduling/working-hours'
import { claimMinutes } from './lengths'

export interface TherapistDay {
  therapist: Therapist
  /** The therapist's own hours, whatever the salon's, or null if she follows the opening hours. */
  shifts: Interval[] | null
  working: Interval[]
  blocks: Block[]
  claims: Claim[]
}

export interface EquipmentDay extends Equipment {
  blocks: Block[]
  claims: Claim[]
}

/** Everything that bears on one date, as instants and sorted by whom it concerns. */
export interface SalonDay {
  clock: DayClock
  isHoliday: boolean
  open: Interval[]
  /** The starts that guests may ask for, in minutes after midnight. */
  grid: number[]
  /** Blocks on the whole salon. */
  blocks: Block[]
  clientVisits: ClientVisit[]
  therapists: TherapistDay[]
  /** Only the equipment that the visit needs. */
  equipment: EquipmentDay[]
}

/** The days from `from` to `to`, each with all that this visit could run into if it began on that day. */
export function salonDays(schedule: Schedule, visit: LineToPlan[], from: string, to: string): SalonDay[] {
  if (visit.length === 0) throw new RangeError('A visit needs at least one treatment')
  const clocks = dayClocks(eachDate(from, to), schedule.timeZone)
  const overrun = visit.reduce((sum, line) => sum + claimMinutes(line), 0) * MINUTE_MS
  const windows = clocks.map(({ start, end }) => ({ start, end: end + overrun }))
  const blocksByDay = bucketByWindow(schedule.blocks, windows)
  const claimsByDay = bucketByWindow(schedule.claims, windows)
  const needed = [...new Set(visit.flatMap(({ equipmentIds }) => equipmentIds))]

  return clocks.map((clock, index) => {
    const blocks = blocksByDay[index] ?? []
    const claims = claimsByDay[index] ?? []
    const open = openRanges(schedule, clock.date)
    return {
      clock,
      isHoliday: schedule.isHoliday(clock.date),
      open: toIntervals(clock, open),
      grid: gridOf(open, schedule.gridMinutes),
      blocks: blocks.filter((block) => block.therapistId === null && block.equipmentId === null),
      clientVisits: schedule.clientVisits ?? [],
      therapists: schedule.therapists.map((therapist) => {
        const shifts = shiftsOn(therapist, clock.date)
        return {
          therapist,
          shifts: shifts && toIntervals(clock, shifts),
          working: toIntervals(clock, withinShifts(open, shifts)),
          blocks: blocks.filter((block) => block.therapistId === therapist.id),
          claims: claims.filter((claim) => claim.therapistId === therapist.id),
        }
      }),
      equipment: needed.map((id) => ({
        id,
        units: schedule.equipment.find((equipment) => equipment.id === id)?.units ?? 0,
        blocks: blocks.filter((block) => block.equipmentId === id),
        claims: claims.filter((claim) => claim.equipmentIds.includes(id)),
      })),
    }
  })
}

/** Turns wall-clock ranges into instants. It drops a range, or closes a break, that a clock change skips entirely. */
function toIntervals(clock: DayClock, ranges: TimeRange[]): Interval[] {
  const intervals: Interval[] = []
  for (const range of ranges) {
    const start = instantAt(clock, toMinutes(range.start))
    const end = instantAt(clock, toMinutes(range.end))
    const last = intervals.at(-1)
    if (last?.end === start) last.end = end
    else if (start < end) intervals.push({ start, end })
  }
  return intervals
}

function gridOf(open: TimeRange[], step: number): number[] {
  if (!(step > 0)) throw new RangeError('The grid step must be positive')
  const grid: number[] = []
  for (const range of open) {
    const end = toMinutes(range.end)
    for (let minutes = toMinutes(range.start); minutes < end; minutes += step) grid.push(minutes)
  }
  return grid
}
