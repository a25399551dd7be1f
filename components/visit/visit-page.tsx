'use client'

import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useEffect } from 'react'
import { SectionHeading } from '@/components/site/section-heading'
import { useLinkFragment } from '@/components/site/use-link-fragment'
import { buttonClass } from '@/components/ui/button-class'
import { ErrorState, LoadingState } from '@/components/ui/states'
import { BOOKING_HASH } from '@/lib/booking/booking-hash'
import { setSalonClock } from '@/lib/time/salon-clock'
import { useOwnVisit } from './use-own-visit'
import type { VisitSalon } from './visit-salon'
import { VisitView } from './visit-view'

function Expired({ salon }: { salon: VisitSalon }): ReactNode {
  const t = useTranslations('visit')
  const locale = useLocale()
  return (
    <div className="flex flex-col gap-6 sm:items-start">
      <SectionHeading as="h1" eyebrow={t('title')} title={t('expired.title')} lead={t('expired.text')} />
      <a href={`/${locale}${BOOKING_HASH}`} className={buttonClass({ size: 'lg' })}>
        {t('bookNew')}
      </a>
      {salon.contact}
    </div>
  )
}

function LinkedVisit({ token, salon }: { token: string; salon: VisitSalon }): ReactNode {
  const t = useTranslations('visit')
  const { visit, reload, change } = useOwnVisit(token)
  if (visit === 'loading') return <LoadingState />
  if (visit === 'expired') return <Expired salon={salon} />
  if (visit === 'failed') return <ErrorState title={t('loadFailed')} onRetry={reload} />
  return <VisitView token={token} visit={visit} salon={salon} change={change} reload={reload} />
}

export function VisitPage({ salon, serverNow }: { salon: VisitSalon; serverNow: number }): ReactNode {
  const token = useLinkFragment()
  useEffect(() => setSalonClock(serverNow), [serverNow])
  if (token === undefined) return <LoadingState />
  return token ? <LinkedVisit key={token} token={token} salon={salon} /> : <Expired salon={salon} />
}
