import { Check, CircleSlash, Plus, TriangleAlert } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useRef, useState } from 'react'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { PAGE_SIZE } from '@/components/admin/kit/data/use-admin-query'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { Pagination } from '@/components/admin/kit/pagination'
import { Badge } from '@/components/ui/badge'
import type { Billing } from '@/lib/bookings/courses/places'
import { formatBirthday } from '@/lib/clients/records/birthday'
import { formatDate, formatNumber, formatPrice, isolateLtr } from '@/lib/platform/i18n/format'
import { formatHandle } from '@/lib/platform/text/instagram'
import { formatPhone } from '@/lib/platform/text/phone'
import { PRICE_KINDS } from '@/lib/salon/catalog/price-kinds'
import { priceText } from '@/lib/salon/catalog/price-text'
import { BOOKING_STATUSES } from '@/lib/scheduling/booking-status'
import type { ImportReport, RowReport } from '@/lib/transfer/import/schemas'

/** A row's values as they were understood, so that a wrong reading shows before it is stored. */
function RowDetails({ values }: Pick<RowReport, 'values'>): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const words = useTranslations('price')
  const { currency } = useSalonFacts()

  function shown(field: string, value: string): string {
    if (field === 'phone' || field === 'secondPhone') return isolateLtr(formatPhone(value))
    if (field === 'instagram') return isolateLtr(formatHandle(value))
    if (field === 'isBlocked') return t('columns.isBlocked')
    if (field === 'birthday') return formatBirthday(value, locale)
    if (field === 'date') return formatDate(value, locale, 'medium')
    if (field === 'price') {
      const priceKind = PRICE_KINDS.find((each) => each === values.priceKind)
      return priceKind
        ? priceText(words, { price: Number(value), priceKind }, currency, locale)
        : formatPrice(Number(value), currency, locale)
    }
    if (field === 'billing') return t(`courses.billings.${value as Billing}`)
    if (field === 'visits') return `${t('columns.usedVisits')}: ${isolateLtr(value)}`
    if (field === 'duration') return t('common.minutes', { count: Number(value) })
    if (field !== 'status') return value
    const status = BOOKING_STATUSES.find((each) => each === value)
    return t(status ? `bookings.statuses.${status}` : 'bookings.reasons.no-show')
  }

  const facts = Object.entries(values).filter(
    ([field, value]) => !['name', 'slug', 'priceKind'].includes(field) && value !== null && value !== '',
  )
  return (
    <p className="flex flex-wrap gap-x-3 text-muted">
      {facts.map(([field, value]) => (
        <bdi key={field} className="max-w-64 truncate">
          {shown(field, String(value))}
        </bdi>
      ))}
    </p>
  )
}

/** What needs her attention comes first, because a phone shows only three tabs. */
const FILTERS = ['all', 'warning', 'skip', 'create', 'match'] as const
type Filter = (typeof FILTERS)[number]

const LOOKS = {
  create: { tone: 'success', icon: <Plus aria-hidden /> },
  match: { tone: 'neutral', icon: <Check aria-hidden /> },
  skip: { tone: 'danger', icon: <CircleSlash aria-hidden /> },
} as const

function Remarks({ outcome, reasons, warnings }: RowReport): ReactNode {
  return (
    <ul className="flex flex-col gap-1 wrap-anywhere">
      {reasons.map((reason, at) => (
        <li key={at} className={outcome === 'skip' ? 'text-danger' : 'text-muted'}>
          {reason}
        </li>
      ))}
      {warnings.map((warning, at) => (
        <li key={at} className="flex gap-1.5 text-warning">
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
          {warning}
        </li>
      ))}
    </ul>
  )
}

export function RowsTable({ report: { rows, counts } }: { report: ImportReport }): ReactNode {
  const t = useTranslations('import.rows')
  const locale = useLocale()
  const top = useRef<HTMLDivElement>(null)
  const [view, setView] = useState<{ filter: Filter; page: number }>({ filter: 'all', page: 1 })
  const totals = { ...counts, all: counts.create + counts.match + counts.skip }
  const filter = totals[view.filter] > 0 ? view.filter : 'all'
  const listed = rows.filter(({ outcome, warnings }) =>
    filter === 'warning' ? warnings.length > 0 : filter === 'all' || filter === outcome,
  )
  const tabs = FILTERS.filter((each) => totals[each] > 0).map((value) => ({
    value,
    label: `${t(`filters.${value}`)} (${formatNumber(totals[value], locale)})`,
  }))

  const columns: Column<RowReport & { id: number }>[] = [
    {
      header: t('row'),
      card: 'footer',
      className:
        'text-muted tabular-nums max-md:text-xs max-md:before:me-1 max-md:before:content-[attr(data-label)] md:w-px',
      cell: ({ row }) => row,
    },
    {
      header: t('content'),
      card: 'title',
      className: 'font-semibold wrap-anywhere md:min-w-36',
      cell: ({ values }) => <bdi>{values.name || '–'}</bdi>,
    },
    {
      header: t('details'),
      card: 'line',
      className: 'md:w-1/3 md:py-2.5',
      cell: ({ values }) => <RowDetails values={values} />,
    },
    {
      header: t('outcome'),
      card: 'corner',
      className: 'md:w-px',
      cell: ({ outcome }) => (
        <Badge tone={LOOKS[outcome].tone}>
          {LOOKS[outcome].icon}
          {t(`filters.${outcome}`)}
        </Badge>
      ),
    },
    {
      header: t('remarks'),
      card: 'line',
      className: 'md:w-1/3 md:py-2.5',
      cell: (row) => <Remarks {...row} />,
    },
  ]
  const shown = listed
    .slice((view.page - 1) * PAGE_SIZE, view.page * PAGE_SIZE)
    .map((row) => ({ ...row, id: row.row }))

  return (
    <div ref={top} className="scroll-mt-20">
      <div className="mb-3">
        <FilterTabs
          label={t('outcome')}
          options={tabs}
          value={filter}
          onChange={(next) => setView({ filter: next, page: 1 })}
        />
      </div>
      <DataTable label={t('title')} columns={columns} rows={shown} />
      {listed.length > PAGE_SIZE && (
        <Pagination
          page={view.page}
          total={listed.length}
          start={top}
          onChange={(page) => setView({ filter, page })}
        />
      )}
      {listed.length < totals[filter] && <p className="mt-2 text-sm text-muted">{t('capped')}</p>}
    </div>
  )
}
