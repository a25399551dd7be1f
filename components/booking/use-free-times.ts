import { useEffect, useState } from 'react'
import {
  type BookingTerms,
  fallbackTimes,
  firstOpenDay,
  lastBookableDate,
  openingOn,
} from '@/lib/booking/booking-terms'
import { fetchFirstFreeDay, fetchFreeDays, fetchTimes } from '@/lib/booking/client'
import type { DraftChange, Visit } from '@/lib/booking/draft'
import { salonNow } from '@/lib/time/salon-clock'
import { addDays } from '@/lib/time/dates'
import { toWallClock } from '@/lib/time/wall-clock'
import { useAnswer } from './use-answer'

export interface TimeChoice {
  terms: BookingTerms
  visit: Visit
  date: string | null
  time: string | null
  change(change: DraftChange): void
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
  isUnchecked: boolean
  retry(): void
}

/** Loads the free days and times, chooses the first free day, and lets go of a time that is gone. */
export function useFreeTimes({ terms, visit, date, time, change }: TimeChoice): FreeTimes {
  const now = toWallClock(salonNow(), terms.timeZone)
  const lastDate = lastBookableDate(terms, now.date)
  const [round, setRound] = useState(0)
  const [browsedMonth, showMonth] = useState<string>()
  const month = browsedMonth ?? `${(date ?? now.date).slice(0, 7)}-01`

  const firstDay = useAnswer(date ? null : [visit, round], () =>
    fetchFirstFreeDay(visit, now.date, lastDate).catch(() => firstOpenDay(terms, now)),
  )
  const freeDays = useAnswer([visit, month, round], () =>
    fetchFreeDays(visit, month, addDays(month, 30)).catch(() => null),
  )
  const checked = useAnswer(date ? [visit, date, round] : null, () => fetchTimes(visit, date ?? now.date))
  const times = checked === null && date ? fallbackTimes(terms, date, now) : (checked ?? undefined)
  const isTimeGone = !!time && !!checked && !checked.includes(time)

  useEffect(() => {
    if (firstDay) change({ type: 'date', date: firstDay })
  }, [firstDay, change])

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
    times,
    isUnchecked: checked === null,
    retry: () => setRound(round + 1),
  }
}
