import type { UseQueryResult } from '@tanstack/react-query'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { QueryState } from '@/components/admin/kit/query-state'
import { ShareLink } from '@/components/admin/kit/share-link'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Notice } from '@/components/ui/notice'
import { adminRequest } from '@/lib/api/admin-client'
import type { Feed } from '@/lib/messaging/calendar/schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { Therapist } from '@/lib/salon/team/schemas'

interface FeedDialogProps {
  therapist: Therapist
  feeds: UseQueryResult<Feed[]>
  onClose(): void
}

export function FeedDialog({ therapist, feeds, onClose }: FeedDialogProps): ReactNode {
  const t = useTranslations('calendar.feed')
  const locale = useLocale()
  const { timeZone } = useSalonFacts()
  const params = { id: therapist.id }
  const issue = useAdminMutation({
    send: () => adminRequest('POST /admin/therapists/{id}/calendar-feed', { params }),
    failure: t('failed'),
  })
  const revoke = useAdminMutation({
    send: () => adminRequest('DELETE /admin/therapists/{id}/calendar-feed', { params }),
    success: t('revoked'),
    failure: t('failed'),
    onSuccess: onClose,
  })

  function choices(all: Feed[]): ReactNode {
    const feed = all.find(({ therapistId }) => therapistId === therapist.id)
    const since = feed && formatDate(dateAt(Date.parse(feed.createdAt), timeZone), locale, 'medium')
    return (
      <div className="flex flex-wrap gap-2 *:grow">
        {since && <Notice className="mb-2 w-full">{t('exists', { date: since })}</Notice>}
        {feed && (
          <Button variant="secondary" busy={revoke.isPending} onClick={() => revoke.mutate()}>
            {t('revoke')}
          </Button>
        )}
        <Button busy={issue.isPending} onClick={() => issue.mutate()}>
          {t(feed ? 'renew' : 'create')}
        </Button>
      </div>
    )
  }

  return (
    <Dialog
      open
      focusPanel
      size="sm"
      onClose={onClose}
      ignoreOutsideTap={issue.isSuccess}
      title={t('title')}
      description={t('lead', { name: isolate(therapist.name) })}
    >
      {issue.data ? (
        <>
          <ShareLink url={issue.data.url} hint={t('private')} message={t('message')} />
          <p className="mt-4 text-sm text-muted">{t('howTo')}</p>
        </>
      ) : (
        <QueryState query={feeds} failure={t('loadFailed')}>
          {choices}
        </QueryState>
      )}
    </Dialog>
  )
}
