import { inLanguage, type Locale, type Localized } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import { HOUR_MS } from '@/lib/platform/time/dates'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { Period } from '../periods'
import type { Figures, PeriodReport, Usage } from '../schemas'
import { type Breakdowns, HOUR_KEYS, type Sum, sumFor, type Totals } from '../tally'

function percent(part: number, whole: number): number | null {
  return whole > 0 ? Math.round((1000 * part) / whole) / 10 : null
}

function usage({ bookedMs, availableMs }: Sum): Usage {
  const hours = (ms: number): number => Math.round((100 * ms) / HOUR_MS) / 100
  return {
    bookedHours: hours(bookedMs),
    availableHours: hours(availableMs),
    utilisation: percent(bookedMs, availableMs),
  }
}

const hasTime = ({ bookedMs, availableMs }: Sum): boolean => bookedMs + availableMs > 0

export function presentFigures({ from, to }: Period, totals: Totals): Figures {
  const { visits, noShows, clientIds, newClientIds } = totals
  return {
    from,
    to,
    bookedValue: fromMills(visits.mills),
    visits: visits.count,
    newClients: newClientIds.size,
    returningClients: clientIds.size - newClientIds.size,
    noShows: noShows.count,
    noShowRate: percent(noShows.count, noShows.count + totals.pastVisits),
    noShowValue: fromMills(noShows.mills),
    cancellations: totals.cancellations,
    discounts: fromMills(totals.discountMills),
    ...usage(visits),
  }
}

export function presentBreakdowns(
  { therapists, devices, hours, services, sources, discountRates }: Breakdowns,
  salon: Salon,
  locale: Locale,
): Pick<PeriodReport, Exclude<keyof Breakdowns, 'hours'> | 'heatMap'> {
  return {
    therapists: salon.therapists.flatMap(({ id, name }) => {
      const sum = sumFor(therapists, id)
      return hasTime(sum) ? { id, name, ...usage(sum), bookedValue: fromMills(sum.mills) } : []
    }),
    devices: salon.equipment.map(({ id, name }) => ({ id, name, ...usage(sumFor(devices, id)) })),
    heatMap: [...hours]
      .filter(([, sum]) => hasTime(sum))
      .sort(([a], [b]) => a - b)
      .map(([key, sum]) => ({ weekday: Math.floor(key / HOUR_KEYS), hour: key % HOUR_KEYS, ...usage(sum) })),
    services: salon.services
      .flatMap(({ id, name }) => {
        const sum = services.get(id)
        if (!sum) return []
        const shown = inLanguage(name as Localized, locale)
        return { id, name: shown, treatments: sum.count, bookedValue: fromMills(sum.mills) }
      })
      .sort((a, b) => b.bookedValue - a.bookedValue || b.treatments - a.treatments),
    sources: [...sources]
      .map(([source, { count, mills }]) => ({ source, visits: count, bookedValue: fromMills(mills) }))
      .sort((a, b) => b.visits - a.visits || a.source.localeCompare(b.source)),
    discountRates: [...discountRates]
      .sort(([a], [b]) => b - a)
      .map(([rate, { count, mills }]) => ({ percent: rate, visits: count, discounts: fromMills(mills) })),
  }
}
