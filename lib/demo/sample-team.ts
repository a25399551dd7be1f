import type { WeeklyHours } from '@/lib/scheduling/types'

const EARLY = [
  { start: '10:00', end: '13:30' },
  { start: '14:00', end: '18:00' },
]
const LATE = [
  { start: '12:00', end: '15:30' },
  { start: '16:00', end: '20:00' },
]
const MORNING = [{ start: '10:00', end: '15:00' }]

interface SampleTherapist {
  name: string
  /** Slugs of the categories whose services she performs. */
  categories: string[]
  shifts: WeeklyHours
}

/** The demo's therapists, who are all made up. */
export const SAMPLE_TEAM: SampleTherapist[] = [
  {
    name: 'Leyla',
    categories: ['laser', 'facial', 'beauty'],
    shifts: [[], EARLY, EARLY, EARLY, EARLY, [], EARLY],
  },
  { name: 'Selin', categories: ['laser', 'facial'], shifts: [EARLY, LATE, LATE, [], LATE, [], LATE] },
  {
    name: 'Nour',
    categories: ['laser', 'facial', 'beauty'],
    shifts: [LATE, MORNING, LATE, LATE, LATE, [], LATE],
  },
  { name: 'Marie', categories: ['hair', 'beauty'], shifts: [MORNING, LATE, EARLY, LATE, EARLY, [], EARLY] },
]

export const SAMPLE_LASERS = { name: 'Laser', units: 2, slugPrefix: 'laser-' }

/** The minutes of clean-up for each category. */
export const SAMPLE_CLEANUP: Record<string, number> = { laser: 10, facial: 15 }
