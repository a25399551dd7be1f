import { type Random, seededRandom } from '@/lib/demo/random'
import { SAMPLE_PRICE_LIST } from '@/lib/demo/sample-price-list'
import { SAMPLE_CLEANUP, SAMPLE_LASERS, SAMPLE_TEAM } from '@/lib/demo/sample-team'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import { weighOffers } from '@/lib/scheduling/demand'
import type { LineToPlan, Offer, Schedule } from '@/lib/scheduling/types'
import beauty from '@/prisma/starter/beauty.json'
import facial from '@/prisma/starter/facial.json'
import hair from '@/prisma/starter/hair.json'
import laser from '@/prisma/starter/laser.json'

const LASERS_ID = 1

/** The six open days of a week without a holiday. */
export const OPEN_DAYS = ['05', '06', '07', '08', '10', '11'].map((day) => `2027-07-${day}`)

export interface Scenario {
  /** The demo salon with an empty diary, some days before that week. */
  salon: Schedule
  /** Draws what a guest wants. A run of several zones counts as one line. */
  drawLine(random: Random): LineToPlan
}

interface Service extends Pick<LineToPlan, 'duration' | 'processingAfter' | 'processingMinutes'> {
  category: string
  needsLaser: boolean
}

type ServiceLine = LineToPlan & Service & { serviceId: number }

function asLines(services: Service[]): ServiceLine[] {
  return services.map((service, index) => ({
    ...service,
    serviceId: index + 1,
    cleanupMinutes: SAMPLE_CLEANUP[service.category] ?? 0,
    equipmentIds: service.needsLaser ? [LASERS_ID] : [],
  }))
}

function salonWith(lines: ServiceLine[], booked: Offer[]): Schedule {
  return {
    ...DEFAULT_SETTINGS,
    now: Date.parse('2027-07-01T08:00Z'),
    specialHours: [],
    isHoliday: () => false,
    offers: weighOffers(lines, booked),
    busyPercent: null,
    therapists: SAMPLE_TEAM.map(({ categories, shifts }, index) => ({
      id: index + 1,
      serviceIds: lines
        .filter(({ category }) => categories.includes(category))
        .map(({ serviceId }) => serviceId),
      shifts,
      exceptions: {},
    })),
    equipment: [{ id: LASERS_ID, units: SAMPLE_LASERS.units }],
    blocks: [],
    claims: [],
  }
}

/** A new salon whose guests each want one of the 16 starter services. */
function starterServices(): Scenario {
  const lines = asLines(
    [laser, facial, beauty, hair].flatMap(({ slug: category, services }) =>
      services.map(({ slug, duration }) => ({
        category,
        duration,
        needsLaser: slug.startsWith(SAMPLE_LASERS.slugPrefix),
      })),
    ),
  )
  return { salon: salonWith(lines, []), drawLine: (random) => random.pick(lines) }
}

const EARLIER_VISITS = 500

/** A salon with the demo's price list and some history. A laser guest wants one, two or three zones of a category. */
function priceList(): Scenario {
  const lines = asLines(
    SAMPLE_PRICE_LIST.flatMap(({ slug: category, isLaser = false, lines: listed }) =>
      listed
        .filter(([, , , extras]) => !extras?.isAddOn && extras?.isBookableOnline !== false)
        .map(([, , duration, extras]) => ({
          category,
          duration,
          needsLaser: isLaser,
          processingAfter: extras?.processing?.after,
          processingMinutes: extras?.processing?.minutes,
        })),
    ),
  )
  function drawLine(random: Random): LineToPlan {
    const first = random.pick(lines)
    const others = lines.filter(({ category }) => category === first.category)
    const more = Array.from({ length: first.needsLaser ? random.between(0, 2) : 0 }, () =>
      random.pick(others),
    )
    return {
      ...first,
      duration: [...new Set([first, ...more])].reduce((sum, { duration }) => sum + duration, 0),
    }
  }
  const earlier = seededRandom(1)
  return {
    salon: salonWith(
      lines,
      Array.from({ length: EARLIER_VISITS }, () => drawLine(earlier)),
    ),
    drawLine,
  }
}

export const SCENARIOS: Record<string, Scenario> = { starter: starterServices(), 'price-list': priceList() }
