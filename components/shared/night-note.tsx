import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { nightText } from '@/lib/bookings/core/night-text'
import type { WallClock } from '@/lib/platform/time/wall-clock'

/** A line that names the night of a time in the small hours. Any other time gets none. */
export function NightNote({ start, className }: { start: WallClock; className?: string }): ReactNode {
  const night = nightText(useTranslations(), start, useLocale())
  return night && <span className={clsx('block font-sans text-sm font-normal', className)}>{night}</span>
}
