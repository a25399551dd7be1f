'use client'

import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useEffect } from 'react'
import { useLoad } from '@/components/public/data/use-load'
import { SectionHeading } from '@/components/public/shell/section-heading'
import { useLinkFragment } from '@/components/public/shell/use-link-fragment'
import { BOOKING_HASH } from '@/components/public/wizard/booking-hash'
import { buttonClass } from '@/components/ui/button-class'
import { ErrorState, LoadingState } from '@/components/ui/states'
import { hasErrorCode } from '@/lib/platform/http/api-error'
import { setSalonClock } from '@/lib/platform/time/salon-clock'
import { fetchVisit } from './client'
import type { VisitSalon } from './props'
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
  const { data: visit, error, reload, replace } = useLoad([token], () => fetchVisit(token))
  // A guest may leave the tab open while she waits for the confirmation, so reload when she returns to it.
  useEffect(() => {
    const reloadIfShown = (): void => void (document.hidden || reload())
    document.addEventListener('visibilitychange', reloadIfShown)
    return () => document.removeEventListener('visibilitychange', reloadIfShown)
  }, [reload])

  if (hasErrorCode(error, 'not_found')) return <Expired salon={salon} />
  if (!visit) return error ? <ErrorState title={t('loadFailed')} onRetry={reload} /> : <LoadingState />
  return <VisitView token={token} visit={visit} salon={salon} onChanged={replace} onOutdated={reload} />
}

export function VisitPage({ salon, serverNow }: { salon: VisitSalon; serverNow: number }): ReactNode {
  const token = useLinkFragment()
  useEffect(() => setSalonClock(serverNow), [serverNow])
  if (token === undefined) return <LoadingState />
  return token ? <LinkedVisit key={token} token={token} salon={salon} /> : <Expired salon={salon} />
}
