import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { phrase } from '@/lib/platform/i18n/phrase'
import { EXPORT_FORMATS, type ExportKind } from '@/lib/transfer/export/constants'
import { type ExportFilters, useDownload } from './use-download'

interface ExportRowProps {
  kind: ExportKind
  hint: string
  query?: ExportFilters
  disabled?: boolean
}

function ExportRow({ kind, hint, query, disabled }: ExportRowProps): ReactNode {
  const t = useTranslations('exports')
  const download = useDownload(`GET /admin/export/${kind}`)
  return (
    <li className="flex items-center gap-2 py-3 text-sm">
      <div className="min-w-0 grow">
        <p className="font-semibold">{t(`kinds.${kind}`)}</p>
        <p className="text-muted">{hint}</p>
      </div>
      {EXPORT_FORMATS.map((format) => (
        <Button
          key={format}
          variant="secondary"
          size="sm"
          aria-label={t('download', { kind: t(`kinds.${kind}`), format: t(`formats.${format}`) })}
          disabled={disabled}
          busy={download.isPending && download.variables?.format === format}
          onClick={() => download.mutate({ ...query, format })}
          className="shrink-0"
        >
          {t(`formats.${format}`)}
        </Button>
      ))}
    </li>
  )
}

export function ExportPanel(): ReactNode {
  const t = useTranslations('exports')
  const endName = useTranslations('reports')
  const year = useSalonFacts().today().slice(0, 4)
  // The dates start empty, so that the bookings are exported whole unless someone narrows them.
  const [period, setPeriod] = useState({ from: '', to: '' })
  const isEmpty = period.from === '' && period.to === ''
  const isClosed = period.from !== '' && period.to !== ''
  const isReversed = isClosed && period.to < period.from

  return (
    <Panel title={t('title')}>
      <p className="text-sm text-muted">{t('intro')}</p>
      <ul className="divide-y border-b">
        <ExportRow kind="clients" hint={t('hints.clients')} />
        <ExportRow kind="services" hint={t('hints.services')} />
      </ul>
      <div className="mt-4 mb-1 grid grid-cols-2 gap-3">
        {(['from', 'to'] as const).map((end) => (
          <Field
            key={end}
            label={endName(end)}
            error={end === 'to' && isReversed ? phrase('validation.endBeforeStart') : undefined}
          >
            <Input
              type="date"
              max="2199-12-31"
              value={period[end]}
              onChange={(event) => setPeriod({ ...period, [end]: event.target.value })}
            />
          </Field>
        ))}
      </div>
      <ul className="-mb-2 divide-y">
        <ExportRow
          kind="bookings"
          hint={t(isEmpty ? 'hints.allBookings' : 'hints.bookings')}
          query={period}
          disabled={isReversed}
        />
        <ExportRow
          kind="report"
          hint={isEmpty ? t('hints.year', { year }) : t(isClosed ? 'hints.report' : 'hints.needsPeriod')}
          query={isEmpty ? { from: `${year}-01-01`, to: `${year}-12-31` } : period}
          disabled={!isEmpty && (!isClosed || isReversed)}
        />
      </ul>
    </Panel>
  )
}
