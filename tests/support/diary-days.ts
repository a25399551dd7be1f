// Builders of what GET /api/admin/diary gives, for the rules that lay it out.
import { minutesOf } from '@/lib/scheduling/time-ranges'
import { TOMORROW } from './guests'

export function range(text) {
  const [start, end] = text.split('-')
  return { start, end, minutes: minutesOf({ start, end }) }
}

/** Each treatment lasts an hour with therapist 1, unless changed. */
export function visit(id, treatments, changes = {}) {
  return {
    id,
    date: TOMORROW,
    time: treatments[0].time,
    status: 'confirmed',
    treatments: treatments.map((each, index) => ({
      id: index + 1,
      duration: 60,
      cleanupMinutes: 0,
      therapistId: 1,
      endedAfter: null,
      ...each,
    })),
    ...changes,
  }
}

/** Open from 10:00 to 18:00. Therapist 1 has a break at 13:00, and therapist 2 has none. */
export function diaryDay(bookings = [], blocks = []) {
  return {
    date: TOMORROW,
    open: [range('10:00-18:00')],
    therapists: [
      { id: 1, working: [range('10:00-13:00'), range('13:30-18:00')] },
      { id: 2, working: [range('10:00-18:00')] },
    ],
    blocks: blocks.map((block, id) => ({ id, therapistId: null, equipmentName: null, ...block })),
    bookings,
    carriedOver: [],
  }
}
