import { Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Button } from '@/components/ui/button'
import { formatDate } from '@/lib/platform/i18n/format'
import { DateControls } from './date-controls'
import { useDiary } from './diary-context'
import type { DiaryAddress } from './use-diary-address'

export function DiaryHeader({
  address,
  onNewBooking,
  children,
}: {
  address: DiaryAddress
  onNewBooking(): void
  children: ReactNode
}): ReactNode {
  const t = useTranslations('diary')
  const locale = useLocale()
  const { today } = useDiary()
  const { date, week, view } = address
  const isThisYear = date.slice(0, 4) === today.slice(0, 4)
  const [monday = date, sunday = date] = [week[0], week[6]]
  const dates =
    view === 'week'
      ? `${formatDate(monday, locale, 'dayMonth')} – ${formatDate(sunday, locale, 'medium')}`
      : formatDate(date, locale, isThisYear ? 'long' : 'full')
  return (
    <div className="*:mb-1 md:*:mb-2">
      <PageHeader
        title={
          <>
            <span className="sr-only">{t('title')}: </span>
            <span aria-live="polite">{dates}</span>
          </>
        }
        action={
          <Button onClick={onNewBooking}>
            <Plus aria-hidden />
            {t('newBooking')}
          </Button>
        }
      >
        <DateControls address={address} className="max-md:hidden" />
        {children}
      </PageHeader>
    </div>
  )
}
