'use client'

import { CopyCheck, Plus } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { WEEK_FROM_MONDAY } from '@/lib/platform/time/dates'
import type { WeeklyHours } from '@/lib/scheduling/types'
import { DayHoursEditor } from './day-hours-editor'

const USUAL_HOURS = [{ start: '10:00', end: '18:00' }]

interface WeeklyHoursEditorProps {
  label: string
  value: WeeklyHours
  onChange(value: WeeklyHours): void
  /** Shows each day's errors from the `weeklyHours` schema. Set it once a save was refused. */
  showErrors?: boolean
  /** The label of a day without hours. The default is "Closed". */
  closedLabel?: string
  /** A note to show below a day, by weekday. Sunday is 0. */
  notes?: Record<number, ReactNode>
}

export function WeeklyHoursEditor(props: WeeklyHoursEditorProps): ReactNode {
  const { label, value, onChange, notes, ...dayProps } = props
  const t = useTranslations('hours')
  const usual = WEEK_FROM_MONDAY.map((weekday) => value[weekday]).find((ranges) => ranges?.length)
  return (
    <div role="group" aria-label={label} className="@container divide-y">
      {WEEK_FROM_MONDAY.map((weekday) => (
        <DayHoursEditor
          key={weekday}
          weekday={weekday}
          ranges={value[weekday] ?? []}
          usual={usual ?? USUAL_HOURS}
          onChange={(ranges) => onChange(value.map((day, index) => (index === weekday ? ranges : day)))}
          onCopy={(ranges) => onChange(value.map((day) => (day.length > 0 ? ranges : day)))}
          note={notes?.[weekday]}
          {...dayProps}
        />
      ))}
      <ul
        aria-hidden
        className="flex flex-wrap gap-x-6 gap-y-1 pt-3 text-xs text-muted *:flex *:items-center *:gap-2"
      >
        <li>
          <Plus className="size-3.5" />
          {t('addLegend')}
        </li>
        <li>
          <CopyCheck className="size-3.5" />
          {t('copyLegend')}
        </li>
      </ul>
    </div>
  )
}
