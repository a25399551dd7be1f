import { SAMPLE_CLEANUP, SAMPLE_LASERS, SAMPLE_TEAM } from '@/lib/demo/sample-team'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import type { Schedule, LineToPlan } from '@/lib/scheduling/types'
import beauty from '@/prisma/starter/beauty.json'
import facial from '@/prisma/starter/facial.json'
import hair from '@/prisma/starter/hair.json'
import laser from '@/prisma/starter/laser.json'

const LASERS_ID = 1

const services = [laser, facial, beauty, hair]
  .flatMap(({ slug: category, services }) =>
    services.map(({ slug, duration }) => ({ category, slug, duration })),
  )
  .map((service, index) => ({ ...service, id: index + 1 }))

export const STARTER_LINES: LineToPlan[] = services.map(({ id, category, slug, duration }) => ({
  serviceId: id,
  duration,
  cleanupMinutes: SAMPLE_CLEANUP[category] ?? 0,
  equipmentIds: slug.startsWith(SAMPLE_LASERS.slugPrefix) ? [LASERS_ID] : [],
}))

/** The six open days of a week without a holiday. */
export const OPEN_DAYS = ['05', '06', '07', '08', '10', '11'].map((day) => `2027-07-${day}`)

/** The demo salon with an empty diary, some days before that week. */
export const DEMO_SALON: Schedule = {
  ...DEFAULT_SETTINGS,
  now: Date.parse('2027-07-01T08:00Z'),
  specialHours: [],
  isHoliday: () => false,
  offers: STARTER_LINES,
  busyPercent: null,
  therapists: SAMPLE_TEAM.map(({ categories, shifts }, index) => ({
    id: index + 1,
    serviceIds: services.filter(({ category }) => categories.includes(category)).map(({ id }) => id),
    shifts,
    exceptions: {},
  })),
  equipment: [{ id: LASERS_ID, units: SAMPLE_LASERS.units }],
  blocks: [],
  claims: [],
}
