import type { WallClock } from '@/lib/platform/time/wall-clock'
import { instantAt, isSkipped } from '@/lib/scheduling/day-clock'
import { toDayTime } from '@/lib/scheduling/day-hours'
import { type Board, boardOf, type MovableVisit } from '@/lib/scheduling/room/board'
import { type Bounds, MAX_SHIFT_MINUTES, rearrange, type Solution } from '@/lib/scheduling/room/rearrange'
import type { LineToPlan, Schedule } from '@/lib/scheduling/types'

export type { MovableVisit }

export interface Rearrangement {
  bookingId: number
  /** 0 if the visit only goes to a colleague. */
  shiftMinutes: number
  /** One for each line. */
  therapistIds: number[]
}

export interface Proposal extends WallClock {
  /** Who takes each line of the new visit. */
  therapistIds: number[]
  /** Empty if the time is free as it is. */
  changes: Rearrangement[]
}

export interface RoomOptions {
  /** Whether a visit's guest may be asked to come earlier or later. The default is that all may. */
  mayShift?: (bookingId: number) => boolean
}

/** The most visits that a proposal touches. */
export const MAX_TOUCHED = 3
/** Each round of the search gives up after this many tries of a therapist, which keeps the answer quick on any day. */
const MAX_STEPS = 60_000

/**
 * Finds the smallest change that fits a visit at one of the wished times. Handing visits to a colleague comes first,
 * then shifting one guest who has offered it, then shifting any one. Within each, the fewest visits are touched, by
 * the smallest shift, for the earliest wish in the list.
 */
export function makeRoom(
  schedule: Schedule,
  movable: MovableVisit[],
  visit: LineToPlan[],
  wishes: WallClock[],
  { mayShift = () => true }: RoomOptions = {},
): Proposal | null {
  const boards = new Map<string, Board>()
  const tries = wishes.flatMap((wish) => {
    const { date, minutes } = toDayTime(schedule, wish)
    const board = boards.get(date) ?? boardOf(schedule, movable, visit, date)
    boards.set(date, board)
    const { clock } = board.day
    return isSkipped(clock, minutes) ? [] : { wish, search: rearrange(board, instantAt(clock, minutes)) }
  })
  const rounds: Bounds['mayShift'][] = [
    () => false,
    ({ bookingId, isFlexible }) => isFlexible && mayShift(bookingId),
    ({ bookingId, isFlexible }) => !isFlexible && mayShift(bookingId),
  ]

  for (const round of rounds) {
    if (round !== rounds[0] && !movable.some(round)) continue
    const budget = { steps: MAX_STEPS }
    for (let touched = 0; touched <= MAX_TOUCHED; touched++) {
      let best: Proposal | null = null
      let shiftBelow = MAX_SHIFT_MINUTES + 1
      for (const { wish, search } of tries) {
        if (budget.steps <= 0) break
        const solution = search({ mayShift: round, touched, shiftBelow, budget })
        if (!solution) continue
        best = proposalOf(wish, solution)
        shiftBelow = Math.abs(solution.shift?.minutes ?? 0)
        if (shiftBelow === 0) break
      }
      if (best) return best
    }
  }
  return null
}

function proposalOf({ date, time }: WallClock, { placed, shift }: Solution): Proposal {
  const therapistIds: number[] = []
  const changes = new Map<MovableVisit, Rearrangement>()
  for (const { part, therapistId } of placed) {
    const { visit } = part
    if (visit && !changes.has(visit)) {
      changes.set(visit, {
        bookingId: visit.bookingId,
        shiftMinutes: shift?.visit === visit ? shift.minutes : 0,
        therapistIds: visit.lines.map((line) => line.therapistId),
      })
    }
    const ids = (visit && changes.get(visit)?.therapistIds) ?? therapistIds
    for (const { position } of part.stint.lines) ids[position] = therapistId
  }
  return { date, time, therapistIds, changes: [...changes.values()] }
}
