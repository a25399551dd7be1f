import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { DiaryBooking } from '@/lib/diary/schemas'
import { MARKS } from './looks'

export function BookingMarks({ booking }: { booking: DiaryBooking }): ReactNode {
  const t = useTranslations('diary.marks')
  return MARKS.filter(({ isOn }) => isOn(booking)).map(({ name, Icon }) => (
    <Icon key={name} role="img" aria-label={t(name)} className="size-3.5 shrink-0 text-wine" />
  ))
}
