import { ChevronRight, ExternalLink } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { qrPicture } from '@/components/admin/links/qr-card'
import { offeredIn } from '@/components/admin/salon/catalog/price-list/list-data'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { Notice } from '@/components/ui/notice'
import type { StepProgress } from '@/lib/reports/first-run/schemas'
import { stepPath, TEST_LINK_SOURCE } from '@/lib/reports/first-run/steps'
import { bookingLink } from '@/lib/site/links/booking-link'
import type { LinkOptions } from '@/lib/site/links/server/list-link-options'
import { ArrivedBooking } from './arrived-booking'
import { Leftovers } from './leftovers'
import { StepBar } from './step-bar'
import { useFinishStep } from './use-finish-step'

export type SiteAddress = Pick<LinkOptions, 'base' | 'isPublic'>

const POLL_MS = 3000

function Invitation({ site }: { site: SiteAddress }): ReactNode {
  const t = useTranslations('firstRun.test-booking')
  const list = useAdminQuery('GET /admin/price-list', { fresh: true }).data
  const linkFrom = (base: string): string => bookingLink(base, { source: TEST_LINK_SOURCE })
  if (list && offeredIn(list).length === 0) return <Notice tone="warning">{t('nothingToBook')}</Notice>
  return (
    <section className="flex items-center gap-8 rounded-panel border bg-paper p-5 md:p-8">
      {site.isPublic && (
        <div className="shrink-0 arch border border-wine/40 bg-white px-3 pt-16 pb-3 max-sm:hidden">
          <img src={qrPicture(linkFrom(site.base))} alt={t('code')} className="size-44" />
        </div>
      )}
      <div className="flex min-w-0 grow flex-col gap-4 sm:items-start">
        {site.isPublic && <p className="text-sm max-sm:hidden">{t('scan')}</p>}
        <p className={site.isPublic ? 'text-sm sm:hidden' : 'text-sm'}>{t('comeBack')}</p>
        {/* The link stays on this device's address, which works even where the public one is not set. */}
        <a href={linkFrom(location.origin)} target="_blank" rel="noreferrer" className={buttonClass()}>
          <ExternalLink aria-hidden className="rtl:-scale-x-100" />
          {t('open')}
        </a>
        <p className="flex items-center gap-2.5 text-sm text-muted max-sm:justify-center">
          <span aria-hidden className="size-2 shrink-0 animate-pulse rounded-full bg-wine" />
          {t('waiting')}
        </p>
      </div>
    </section>
  )
}

function OpenSteps({ steps }: { steps: StepProgress[] }): ReactNode {
  const t = useTranslations('firstRun')
  const open = steps.filter(({ id, isDone }) => !isDone && id !== 'test-booking')
  if (open.length === 0) return null
  return (
    <section className="mt-3">
      <h2 className="eyebrow text-muted">{t('stillOpen')}</h2>
      <ul className="mt-2 divide-y border-y">
        {open.map(({ id }) => (
          <li key={id}>
            <Link
              href={stepPath(id)}
              prefetch={false}
              className="flex min-h-12 items-center justify-between text-sm font-semibold hover:text-wine"
            >
              {t(`${id}.name`)}
              <ChevronRight aria-hidden className="size-4.5 text-wine rtl:-scale-x-100" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  )
}

export function TestBookingStep({ site }: { site: SiteAddress }): ReactNode {
  const t = useTranslations()
  const firstRun = useAdminQuery('GET /admin/first-run', { fresh: true, refreshMs: POLL_MS })
  const { finish, isFinishing } = useFinishStep('test-booking')
  return (
    <QueryState query={firstRun} failure={t('firstRun.loadFailed')}>
      {({ steps, testBooking }) => (
        <div className="flex flex-col gap-4">
          <div aria-live="polite">
            {testBooking ? <ArrivedBooking booking={testBooking} /> : <Invitation site={site} />}
          </div>
          {!site.isPublic && <Notice tone="warning">{t('firstRun.test-booking.notPublic')}</Notice>}
          <Leftovers />
          <OpenSteps steps={steps} />
          <StepBar step="test-booking">
            <Button disabled={!testBooking} busy={isFinishing} onClick={finish}>
              {t('firstRun.finish')}
            </Button>
          </StepBar>
        </div>
      )}
    </QueryState>
  )
}
