import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { formatNumber, formatPercent } from '@/lib/platform/i18n/format'
import type { DashboardSummary } from '@/lib/reports/dashboard/schemas'
import { percentOf } from './percent-of'

interface CardProps {
  href: string
  label: string
  count: number
  /** Content to show below the count. */
  children: ReactNode
  className?: string
}

function Card({ href, label, count, className, children }: CardProps): ReactNode {
  return (
    <li className={clsx('min-w-0 lg:col-span-1', className)}>
      <Link
        href={href}
        prefetch={false}
        className="flex h-full flex-wrap items-center justify-between gap-x-2 rounded-panel border bg-paper px-3 py-2 transition-colors hover:border-wine lg:flex-col lg:flex-nowrap lg:items-stretch lg:justify-start lg:p-4 xl:px-5"
      >
        <span className="text-xs font-semibold text-muted xl:text-sm">{label}</span>
        <span className="heading text-2xl text-wine lg:text-4xl xl:text-5xl">
          {formatNumber(count, useLocale())}
        </span>
        {children}
      </Link>
    </li>
  )
}

function Caption({ children }: { children: ReactNode }): ReactNode {
  return <span className="mt-auto text-xs text-muted max-lg:hidden">{children}</span>
}

function Share({ percent, className }: { percent: number; className: string }): ReactNode {
  const t = useTranslations('dashboard')
  return (
    <>
      <span aria-hidden className="mt-1 mb-1.5 h-1.5 w-full overflow-hidden rounded-full bg-sand lg:mt-2">
        <span className={clsx('block h-full rounded-full', className)} style={{ width: `${percent}%` }} />
      </span>
      <span className="text-xs text-muted">
        {t('ofTotal', { percent: formatPercent(percent, useLocale()) })}
      </span>
    </>
  )
}

export function SummaryCards({ summary }: { summary: DashboardSummary }): ReactNode {
  const t = useTranslations()
  const { totalBookings, servicesCount, blockedSlotsCount } = summary
  return (
    <ul aria-label={t('dashboard.figures')} className="grid grid-cols-2 gap-3 md:gap-4 lg:grid-cols-5">
      <Card href="/admin/bookings" label={t('dashboard.total')} count={totalBookings} className="col-span-2">
        <Caption>{t('dashboard.totalHint')}</Caption>
      </Card>
      {(['confirmed', 'pending'] as const).map((status) => (
        <Card
          key={status}
          href={`/admin/bookings?status=${status}`}
          label={t(`bookings.statuses.${status}`)}
          count={summary[status]}
        >
          <Share
            percent={percentOf(summary[status], totalBookings)}
            className={status === 'pending' ? 'bg-warning' : 'bg-success'}
          />
        </Card>
      ))}
      <Card href="/admin/services" label={t('dashboard.services')} count={servicesCount}>
        <Caption>{t('dashboard.servicesHint')}</Caption>
      </Card>
      <Card href="/admin/blocked-slots" label={t('blocks.list')} count={blockedSlotsCount}>
        <Caption>{t('dashboard.blockedHint')}</Caption>
      </Card>
    </ul>
  )
}
