import { setImmediate as letOthersRun } from 'node:timers/promises'
import { read } from '@/lib/platform/db/read'
import type { Locale } from '@/lib/platform/i18n/locales'
import { readBlocks } from '@/lib/salon/schedule/server/load-schedule'
import { salonRules, toTherapist } from '@/lib/salon/schedule/server/salon-rules'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import { holds, overlaps } from '@/lib/scheduling/intervals'
import { spanOfDays } from '@/lib/scheduling/salon-dates'
import { type SalonDay, salonDays } from '@/lib/scheduling/salon-day'
import type { Interval } from '@/lib/scheduling/types'
import { countDay } from '../count-day'
import { type Period, periodBefore, stepFor, stepsBefore, stepsOf } from '../periods'
import type { Figures, PeriodReport, Report } from '../schemas'
import { type CountedVisit, emptyBreakdowns, emptyTotals } from '../tally'
import { presentBreakdowns, presentFigures } from './present-report'
import { readVisits } from './read-visits'

async function outermostLineStart(therapistId: number, order: 'asc' | 'desc'): Promise<number | undefined> {
  const row = await read.bookingLine.findFirst({
    where: { therapistId, booking: { status: HOLDS_TIME.negated } },
    orderBy: { startsAt: order },
    select: { startsAt: true },
  })
  return row?.startsAt.getTime()
}

/**
 * When each therapist was on the team: from when she was added or first booked, whichever is earlier, and for
 * one who has left, until her last treatment.
 */
async function readTenures({ therapists }: Salon): Promise<Map<number, Interval>> {
  const tenures = new Map<number, Interval>()
  for (const { id, createdAt, isActive } of therapists) {
    const start = Math.min(createdAt.getTime(), (await outermostLineStart(id, 'asc')) ?? Infinity)
    const end = isActive ? Infinity : ((await outermostLineStart(id, 'desc')) ?? -Infinity) + 1
    tenures.set(id, { start, end })
  }
  return tenures
}

interface Viewer {
  locale: Locale
  now: Date
}

interface Context extends Viewer {
  salon: Salon
  tenures: Map<number, Interval>
}

async function readSlice(
  { salon, tenures, now }: Context,
  { from, to }: Period,
): Promise<{ day: SalonDay; visits: CountedVisit[] }[]> {
  const rules = salonRules(salon)
  const { start, end } = spanOfDays(rules, from, to)
  const span = { gte: new Date(start), lt: new Date(end) }
  const visits = await readVisits(salon, span, now)
  // Skip days without visits and without a team, such as the years before the salon opened.
  if (visits.length === 0 && ![...tenures.values()].some((each) => overlaps(each, { start, end }))) return []
  const blocks = await readBlocks(read, span)
  const therapists = salon.therapists.map(toTherapist)
  const schedule = { ...rules, now: now.getTime(), therapists, blocks, claims: [] }
  const needsAll = {
    serviceId: null,
    duration: 0,
    cleanupMinutes: 0,
    equipmentIds: rules.equipment.map(({ id }) => id),
  }

  return salonDays(schedule, [needsAll], from, to).map((day) => ({
    day: {
      ...day,
      therapists: day.therapists.filter(({ therapist }) => {
        const tenure = tenures.get(therapist.id)
        return tenure && overlaps(tenure, day.span)
      }),
    },
    visits: visits.filter((visit) => holds(day.span, visit.start)),
  }))
}

/** Adds up a period week by week, to bound the memory. It pauses in between, as SQLite would block other requests. */
async function reportOn(context: Context, period: Period, steps: Period[]): Promise<PeriodReport> {
  const totals = emptyTotals()
  const breakdowns = emptyBreakdowns()
  const series: Figures[] = []
  for (const step of steps) {
    const stepTotals = emptyTotals()
    for (const slice of stepsOf(step, 'week')) {
      for (const { day, visits } of await readSlice(context, slice)) {
        countDay(day, visits, [totals, stepTotals], breakdowns)
      }
      await letOthersRun()
    }
    series.push(presentFigures(step, stepTotals))
  }
  return {
    ...presentFigures(period, totals),
    series,
    ...presentBreakdowns(breakdowns, context.salon, context.locale),
  }
}

/** The figures of a period and of the one before. `docs/reports.md` defines each. */
export async function getReport(period: Period, { locale, now }: Viewer): Promise<Report> {
  const salon = await loadSalon()
  const context = { locale, now, salon, tenures: await readTenures(salon) }
  const step = stepFor(period)
  return {
    step,
    current: await reportOn(context, period, stepsOf(period, step)),
    previous: await reportOn(context, periodBefore(period), stepsBefore(period, step)),
  }
}
