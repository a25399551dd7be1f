import { ArrowRight } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { Change } from '@/lib/platform/audit/schemas'
import { formatWeekday } from '@/lib/platform/i18n/format'
import { ChangeValue } from './change-value'
import { type ChangeLine, changeLines, isUndisclosed } from './read-change'
import { useWording } from './use-wording'

const LINES_IN_VIEW = 5

export function ChangeLines({
  entity,
  action,
  fields,
}: Pick<Change, 'entity' | 'action' | 'fields'>): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const wording = useWording()
  const lines = changeLines(fields)

  function labelOf({ field, language, weekday }: ChangeLine): string {
    const key = `${entity === 'settings' ? 'settings' : 'changes'}.fields.${field}`
    const label = wording([key]) ?? field.replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    if (language) return `${label} (${t(`admin.languages.${language}`)})`
    return weekday === undefined ? label : `${label} (${formatWeekday(weekday, locale)})`
  }

  function values({ field, weekday, from, to }: ChangeLine): ReactNode {
    const side = (value: unknown, className: string): ReactNode => (
      <bdi className={`inline-block max-w-full ${className}`}>
        <ChangeValue field={field} value={value} isDay={weekday !== undefined} />
      </bdi>
    )
    // A mark such as "overbooked" has no earlier value, so it is shown without an arrow.
    if (from === null && to === true) return side(to, 'font-semibold text-ink')
    return (
      <>
        {action !== 'created' && side(from, 'text-muted')}
        {action === 'updated' && (
          <ArrowRight
            role="img"
            aria-label={t('changes.becomes')}
            className="mx-1.5 inline size-3.5 text-wine rtl:-scale-x-100"
          />
        )}
        {action !== 'deleted' && side(to, 'font-semibold text-ink')}
      </>
    )
  }

  function list(shown: ChangeLine[]): ReactNode {
    return (
      <dl className="mt-1.5 flex flex-col gap-1 text-sm wrap-anywhere">
        {shown.map((line) => {
          const label = labelOf(line)
          return (
            <div key={label} className="flex flex-wrap items-baseline gap-x-2">
              <dt className="text-muted">{label}:</dt>
              <dd className="min-w-0">{isUndisclosed(line) ? t('changes.undisclosed') : values(line)}</dd>
            </div>
          )
        })}
      </dl>
    )
  }

  if (lines.length <= LINES_IN_VIEW + 2) return lines.length > 0 && list(lines)
  return (
    <>
      {list(lines.slice(0, LINES_IN_VIEW))}
      <details>
        <summary className="w-fit cursor-pointer py-3 text-sm font-semibold text-wine">
          {t('changes.more', { count: lines.length - LINES_IN_VIEW })}
        </summary>
        {list(lines.slice(LINES_IN_VIEW))}
      </details>
    </>
  )
}
