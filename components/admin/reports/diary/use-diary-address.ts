import { useState } from 'react'
import { z } from 'zod'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { addDays, eachDate, weekdayOf } from '@/lib/platform/time/dates'
import { date as dateField } from '@/lib/platform/validation/fields'

export const VIEWS = ['day', 'week', 'agenda'] as const
export type View = (typeof VIEWS)[number]

const schema = z.object({
  date: dateField.catch(''),
  view: z.enum([...VIEWS, '']).catch(''),
  therapist: z.string().regex(/^\d+$/).catch(''),
})

export interface DiaryAddress {
  date: string
  /** The seven dates of the week that holds `date`, from Monday. */
  week: string[]
  view: View
  therapistId?: number
  go(changes: Partial<z.output<typeof schema>>): void
}

/** Keeps the diary's date and view in the URL. The defaults are today and the view that suits the device. */
export function useDiaryAddress(today: string): DiaryAddress {
  const { filters, setFilters } = useUrlFilters(schema)
  const [usualView] = useState<View>(() => (matchMedia('(width < 48rem)').matches ? 'agenda' : 'day'))
  const date = filters.date || today
  const monday = addDays(date, -((weekdayOf(date) + 6) % 7))
  return {
    date,
    week: eachDate(monday, addDays(monday, 6)),
    view: filters.view || usualView,
    therapistId: Number(filters.therapist) || undefined,
    go: (changes) => setFilters(changes.date === today ? { ...changes, date: '' } : changes),
  }
}
