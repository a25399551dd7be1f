import { useTranslations } from 'next-intl'
import type { Key, ReactNode } from 'react'
import type { Unit } from './figures'
import { useReportWords } from './use-report-words'

export interface ComparisonRow {
  id: Key
  name: string
  /** A remark to show beside the row's name. */
  detail?: string
  current: number | null
  previous: number | null
  /** The row's unit, if it differs from the table's. */
  unit?: Unit
}

interface ComparisonTableProps {
  label: string
  nameHeader: string
  valueHeader: string
  unit: Unit
  rows: ComparisonRow[]
  hasBars?: boolean
}

/** Compares two periods in three columns, which are few enough to stay a table on a phone. */
export function ComparisonTable(props: ComparisonTableProps): ReactNode {
  const { label, nameHeader, valueHeader, unit, rows, hasBars = true } = props
  const t = useTranslations('reports')
  const { amount } = useReportWords()
  const values = rows.flatMap(({ current, previous }) => [current ?? 0, previous ?? 0])
  const longest = Math.max(unit === 'percent' ? 100 : 1, ...values)
  const widthOf = (value: number | null): { width: string } => ({
    width: `${(100 * (value ?? 0)) / longest}%`,
  })

  if (rows.length === 0) return <p className="py-3 text-sm text-muted">{t('noRows')}</p>
  return (
    <table aria-label={label} className="w-full text-sm">
      <thead className="text-xs text-muted">
        <tr className="align-bottom *:py-2 *:font-semibold">
          <th scope="col" className="w-full text-start">
            {nameHeader}
          </th>
          <th scope="col" className="ps-4 text-end md:whitespace-nowrap">
            {valueHeader}
          </th>
          <th scope="col" className="ps-3 text-end md:ps-5">
            {t('before')}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} className="border-t align-baseline *:py-2">
            <th scope="row" className="text-start font-normal wrap-anywhere">
              <span className="flex flex-wrap items-baseline gap-x-2">
                <bdi>{row.name}</bdi>
                <span className="text-xs text-muted">{row.detail}</span>
              </span>
              {hasBars && (
                <span aria-hidden className="mt-1.5 flex flex-col gap-0.5 *:rounded-e-full">
                  <span className="h-1.5 bg-wine" style={widthOf(row.current)} />
                  <span className="h-1 bg-rose" style={widthOf(row.previous)} />
                </span>
              )}
            </th>
            <td className="ps-4 text-end font-semibold whitespace-nowrap tabular-nums">
              {amount(row.current, row.unit ?? unit)}
            </td>
            <td className="ps-3 text-end whitespace-nowrap text-muted tabular-nums md:ps-5">
              {amount(row.previous, row.unit ?? unit)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
