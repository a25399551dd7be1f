import { Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { useEditor } from '@/components/admin/salon/catalog/use-editor'
import { CardGrid, RecordCard } from '@/components/admin/salon/team/record-card'
import { RemoveDialog } from '@/components/admin/salon/team/remove-dialog'
import { useOpeningHours } from '@/components/admin/salon/team/use-team'
import { WeekSummary } from '@/components/admin/salon/team/week-summary'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/states'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import type { SpecialHoursRecord } from '@/lib/salon/hours/schemas'
import { SpecialHoursDialog } from './special-hours-dialog'

export function SpecialHoursView(): ReactNode {
  const t = useTranslations('specialHours')
  const locale = useLocale()
  const canEdit = useCan('hours:write')
  const today = useSalonFacts().today()
  const openingHours = useOpeningHours()
  const query = useAdminQuery('GET /admin/special-hours', { fresh: true })
  const [editor, remover] = [useEditor(query.data), useEditor(query.data)]
  const removed = remover.editing?.current

  function card(period: SpecialHoursRecord): ReactNode {
    const dates = [...new Set([period.from, period.to])].map((date) => formatDate(date, locale, 'medium'))
    return (
      <RecordCard
        key={period.id}
        name={period.label}
        subtitle={dates.join(' – ')}
        corner={period.to < today && <Badge>{t('over')}</Badge>}
        onEdit={() => editor.open(period)}
        onRemove={() => remover.open(period)}
      >
        <WeekSummary week={period.hours} />
      </RecordCard>
    )
  }

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="max-w-prose text-sm text-muted">{t('lead')}</p>
        {canEdit && (
          <Button variant="secondary" onClick={() => editor.open()}>
            <Plus aria-hidden />
            {t('add')}
          </Button>
        )}
      </div>
      <QueryState
        query={query}
        failure={t('loadFailed')}
        empty={<EmptyState title={t('empty')} hint={t('emptyHint')} />}
      >
        {(periods) => (
          <CardGrid>
            {periods.toSorted((a, b) => Number(a.to < today) - Number(b.to < today)).map(card)}
          </CardGrid>
        )}
      </QueryState>
      {editor.editing && openingHours && (
        <SpecialHoursDialog
          period={editor.editing.current}
          openingHours={openingHours}
          onClose={editor.close}
        />
      )}
      {removed && (
        <RemoveDialog
          texts="specialHours"
          path="special-hours"
          record={removed}
          name={isolate(removed.label)}
          onClose={remover.close}
        />
      )}
    </>
  )
}
