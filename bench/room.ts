// Times the search for room on full days of six therapists. See docs/scheduling.md.
import { seededRandom } from '@/lib/demo/random'
import { toTime } from '@/lib/platform/time/dates'
import { MARK_MINUTES } from '@/lib/scheduling/free-starts'
import { listFreeTimes } from '@/lib/scheduling/free-times'
import { plannedClaims } from '@/lib/scheduling/lengths'
import { makeRoom, type MovableVisit } from '@/lib/scheduling/make-room'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Schedule } from '@/lib/scheduling/types'
import { type Scenario, SCENARIOS } from './day/scenarios'

const DATE = '2027-07-06'
const DAYS = 20
const WISHES_PER_DAY = 150
const EVERY_MARK = Array.from({ length: 600 / MARK_MINUTES }, (_, index) => ({
  date: DATE,
  time: toTime(600 + index * MARK_MINUTES),
}))

/** Gives the milliseconds of each search on one day. Six who all do everything leave the most to try. */
function searchTimes({ salon, drawLine }: Scenario, seed: number): { oneTime: number[]; wholeDay: number[] } {
  const random = seededRandom(seed * 7919)
  const therapists = [1, 2, 3, 4, 5, 6].map((id) => ({ id, serviceIds: null, shifts: null, exceptions: {} }))
  const schedule: Schedule = { ...salon, therapists, claims: [] }
  const movable: MovableVisit[] = []
  const times = { oneTime: [] as number[], wholeDay: [] as number[] }
  for (let bookingId = 0; bookingId < WISHES_PER_DAY; bookingId++) {
    const line = drawLine(random)
    const free = listFreeTimes(schedule, [line], DATE)
    const [planned] = free.length > 0 ? planVisit(schedule, [line], DATE, random.pick(free)).lines : []
    if (planned) {
      schedule.claims.push(...plannedClaims([line], [planned], bookingId))
      const lines = [{ ...line, therapistId: planned.therapistId }]
      movable.push({ bookingId, start: planned.start, lines, isFlexible: random.chance(0.3) })
    } else if (times.oneTime.length < 5) {
      times.oneTime.push(timed(() => makeRoom(schedule, movable, [line], [random.pick(EVERY_MARK)])))
      times.wholeDay.push(timed(() => makeRoom(schedule, movable, [line], EVERY_MARK)))
    }
  }
  return times
}

function timed(work: () => unknown): number {
  const startedAt = performance.now()
  work()
  return performance.now() - startedAt
}

console.log('| Services | Wish | Searches | Median | Longest |\n| --- | --- | --- | --- | --- |')
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  const days = Array.from({ length: DAYS }, (_, day) => searchTimes(scenario, day + 1))
  for (const wish of ['oneTime', 'wholeDay'] as const) {
    const all = days.flatMap((day) => day[wish]).sort((a, b) => a - b)
    const figures = [all[all.length >> 1], all.at(-1)].map((ms) => `${ms?.toFixed(1)} ms`)
    console.log(`| ${[name, wish, all.length, ...figures].join(' | ')} |`)
  }
}
