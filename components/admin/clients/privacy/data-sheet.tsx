import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { SHEET_CLASS } from '@/components/admin/clients/consent/record-sheet'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { ChangeLines } from '@/components/admin/reports/change-log/change-lines'
import { useWording } from '@/components/admin/reports/change-log/use-wording'
import type { ClientExport } from '@/lib/clients/privacy/export-schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { useDataParts } from './use-data-parts'

function Part({ title, entries }: { title: string; entries: [when: string, what: ReactNode][] }): ReactNode {
  if (entries.length === 0) return null
  return (
    <section>
      <h3 className="break-after-avoid eyebrow text-wine">{title}</h3>
      <ul className="divide-y">
        {entries.map(([when, what], index) => (
          <li key={index} className="break-inside-avoid gap-4 py-2 sm:flex print:flex">
            <p className="w-40 shrink-0 text-muted">{when}</p>
            <div className="min-w-0 wrap-anywhere whitespace-pre-line">{what}</div>
          </li>
        ))}
      </ul>
    </section>
  )
}

export function DataSheet({ data }: { data: ClientExport }): ReactNode {
  const t = useTranslations('rights')
  const locale = useLocale()
  const wording = useWording()
  const { timeZone } = useSalonFacts()
  const parts = useDataParts(data)
  const dayOf = (instant: string): string =>
    formatDate(dateAt(Date.parse(instant), timeZone), locale, 'medium')

  return (
    <article className={SHEET_CLASS}>
      <header className="border-b border-ink pb-2">
        <h2 className="heading text-3xl">{t('data.heading', { name: isolate(data.client.name) })}</h2>
        <p className="mt-1 text-muted">
          {t('data.asOf', { salon: isolate(data.salon), date: dayOf(data.exportedAt) })}
        </p>
      </header>
      {parts.map(([name, entries]) => (
        <Part
          key={name}
          title={t(`parts.${name}`)}
          entries={entries.map(({ when, lines }) => [when, lines.filter(Boolean).join('\n')])}
        />
      ))}
      <Part
        title={t('parts.changes')}
        entries={data.changes.map((change) => [
          dayOf(change.at),
          <>
            {wording([`changes.kinds.${change.entity}`])} ·{' '}
            {wording([`rights.data.actions.${change.action}`])}
            <ChangeLines {...change} />
          </>,
        ])}
      />
      <footer className="text-xs text-muted">
        {t('data.footer', { address: isolate(`${location.origin}/${locale}/privacy`) })}
      </footer>
    </article>
  )
}
