import { useEffect, useEffectEvent, useState } from 'react'
import { useLoad } from '@/components/public/data/use-load'
import { markedTimes } from '@/lib/bookings/core/marked-times'
import {
  type BookingTerms,
  fallbackTimes,
  firstOpenDay,
  lastBookableDate,
  openingOn,
} from '@/lib/bookings/requests/booking-terms'
import { addDays } from '@/lib/platform/time/dates'
import { salonNow } from '@/lib/platform/time/salon-clock'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { fetchFirstFreeDay, newVisitTimes, type TimeSource } from './client'
import type { DraftChange, Visit, Wish } from './draft'

export interface TimeChoice {
  terms: BookingTerms
  visit: Visit
  /** For a visit that is booked already, and so is not in its own way. */
  source?: TimeSource
  date: string | null
  time: string | null
  wish: Wish | null
  change(change: DraftChange): void
  onCatalogOutdated(): void
}

interface FreeTimes {
  today: string
  lastDate: string
  month: string
  showMonth(firstDay: string): void
  isUnavailable(date: string): boolean
  /** No day up to the horizon has a time. */
  isBookedOut: boolean
  /** Of the chosen day; undefined while loading. */
  times: string[] | undefined
  /** Those that are shown as recommended. */
  marked: string[]
  isUnchecked: boolean
  /** Her day or time does not go with the changed visit. */
  isWishLost: boolean
  retry(): void
}

/** Loads the free days and times, suggests a free day, and keeps a time only while it is free. */
export function useFreeTimes(choice: TimeChoice): FreeTimes {
  const { terms, visit, date, time, wish, change, source = newVisitTimes(visit) } = choice
  const now = toWallClock(salonNow(), terms.timeZone)
  const lastDate = lastBookableDate(terms, now.date)
  const [round, setRound] = useState(0)
  const [browsedMonth, showMonth] = useState<string>()
  const month = browsedMonth ?? `${(date ?? now.date).slice(0, 7)}-01`

  const { data: freeDays } = useLoad([visit, month, round], () => source.freeDays(month, addDays(month, 30)))
  const { data: offered } = useLoad(date ? [visit, date, round] : null, () => source.times(date ?? now.date))
  const checked = offered && offered.availableSlots
  const times = checked === null && date ? fallbackTimes(terms, date, now) : (checked ?? undefined)
  const isTimeGone = !!time && !!checked && !checked.includes(time)
  const isOnWishedDay = wish?.date === date
  const regainedTime = isOnWishedDay ? checked?.find((each) => each === wish.time) : undefined

  async function findFreeDay(): Promise<string | null> {
    const later = date && (await fetchFirstFreeDay(source, date, lastDate))
    return later || fetchFirstFreeDay(source, now.date, lastDate)
  }

  const needsDay = !date || (isOnWishedDay && checked?.length === 0)
  const { data: firstDay } = useLoad(needsDay ? [visit, round] : null, () =>
    findFreeDay().catch(() => firstOpenDay(terms, now)),
  )

  // A withdrawn treatment or therapist shows as a refusal, or as no free day at all.
  const isInDoubt = checked === null || firstDay === null
  const reloadCatalog = useEffectEvent(choice.onCatalogOutdated)
  useEffect(() => {
    if (isInDoubt) reloadCatalog()
  }, [isInDoubt])

  useEffect(() => {
    if (firstDay) change({ type: 'suggestedDate', date: firstDay })
  }, [firstDay, change])

  useEffect(() => {
    if (regainedTime) change({ type: 'time', time: regainedTime })
  }, [regainedTime, change])

  useEffect(() => {
    if (isTimeGone) change({ type: 'time', time: null })
  }, [isTimeGone, change])

  return {
    today: now.date,
    lastDate,
    month,
    showMonth,
    isUnavailable: (day) =>
      freeDays ? !freeDays.some((free) => free.date === day) : openingOn(terms, day).length === 0,
    isBookedOut: firstDay === null,
    times: needsDay ? undefined : times,
    marked: offered && !needsDay ? markedTimes(offered) : [],
    isUnchecked: checked === null,
    isWishLost: !!wish && !!checked?.length && (!isOnWishedDay || (!!wish.time && !regainedTime)),
    retry: () => setRound(round + 1),
  }
}
