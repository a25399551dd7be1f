import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useId, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { formatDate } from '@/lib/platform/i18n/format'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { type RecentImport, UNDO_DAYS } from '@/lib/transfer/undo/schemas'
import { TallyText, UndoDialog } from './undo-dialog'

function Summary({ entry: { createdAt, records }, id }: { entry: RecentImport; id?: string }): ReactNode {
  const t = useTranslations('backup')
  const locale = useLocale()
  const { date, time } = toWallClock(Date.parse(createdAt), useSalonFacts().timeZone)
  return (
    <p id={id} className="min-w-0 text-sm">
      <span className="block font-semibold">
        <TallyText tally={records} />
      </span>
      <span className="text-muted">{t('moment', { date: formatDate(date, locale, 'medium'), time })}</span>
    </p>
  )
}

/** Lists the imports that can be undone. A salon that has none sees nothing. */
export function RecentImports(): ReactNode {
  const t = useTranslations('import.undo')
  const id = useId()
  const query = useAdminQuery('GET /admin/imports', { fresh: true })
  const [chosen, setChosen] = useState<RecentImport>()
  return (
    <>
      {(query.error || Boolean(query.data?.length)) && (
        <Panel title={t('title')}>
          <QueryState query={query} failure={t('loadFailed')}>
            {(imports) => (
              <ul className="divide-y">
                {imports.map((entry) => (
                  <li key={entry.id} className="flex items-center justify-between gap-3 py-3">
                    <Summary entry={entry} id={`${id}-${entry.id}`} />
                    <Button
                      variant="secondary"
                      size="sm"
                      className="shrink-0"
                      aria-describedby={`${id}-${entry.id}`}
                      onClick={() => setChosen(entry)}
                    >
                      {t('button')}
                    </Button>
                  </li>
                ))}
              </ul>
            )}
          </QueryState>
          <p className="mt-1 text-sm text-muted">{t('hint', { days: UNDO_DAYS })}</p>
        </Panel>
      )}
      {chosen && (
        <UndoDialog importId={chosen.id} onClose={() => setChosen(undefined)}>
          <Summary entry={chosen} />
        </UndoDialog>
      )}
    </>
  )
}
