import { ChevronDown } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'
import { isolate } from '@/lib/platform/i18n/format'
import { columnHeading, columnsOf } from '@/lib/transfer/import/columns'
import { type Choices, IGNORED, type ImportReport } from '@/lib/transfer/import/schemas'
import { fieldAt } from './answers'

interface ColumnsPanelProps {
  report: ImportReport
  choices: Choices
  onAssign(place: number, field: string): void
}

/** Shows which field each column fills. While folded, it still names the columns that would be left out. */
export function ColumnsPanel({ report, choices, onAssign }: ColumnsPanelProps): ReactNode {
  const t = useTranslations()
  const { kind, columns } = report
  if (columns.length === 0) return null
  const unused = columns
    .filter(({ field, sample }) => !field && sample)
    .map(({ heading }) => isolate(heading))

  return (
    <details className="group rounded-panel border bg-paper">
      <summary className="flex cursor-pointer list-none items-center gap-3 rounded-panel p-4 md:px-6">
        <span className="min-w-0 grow">
          <span className="block eyebrow text-muted">{t('import.columns.title')}</span>
          <span className="mt-1 block text-sm wrap-anywhere">
            {unused.length > 0
              ? t('import.columns.unused', { columns: unused.join(' · ') })
              : t('import.columns.allUsed')}
          </span>
        </span>
        <span className="text-sm font-semibold text-wine max-sm:sr-only">{t('import.columns.assign')}</span>
        <ChevronDown aria-hidden className="size-4.5 shrink-0 text-wine group-open:rotate-180" />
      </summary>
      <div className="grid gap-4 border-t p-4 sm:grid-cols-2 md:p-6 xl:grid-cols-4">
        {columns.map(({ heading, sample }, place) => (
          <Field
            key={place}
            label={<bdi className="wrap-anywhere">{heading}</bdi>}
            hint={
              sample && (
                <p className="truncate">
                  <bdi>{sample}</bdi>
                </p>
              )
            }
          >
            <Select
              value={fieldAt(choices, report, place)}
              onChange={({ target }) => onAssign(place, target.value)}
            >
              <option value={IGNORED}>{t('import.columns.ignore')}</option>
              {columnsOf(kind).map((field) => (
                <option key={field} value={field}>
                  {columnHeading(t, field)}
                </option>
              ))}
            </Select>
          </Field>
        ))}
      </div>
    </details>
  )
}
