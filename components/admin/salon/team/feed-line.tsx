import type { UseQueryResult } from '@tanstack/react-query'
import { CalendarSync, ChevronRight } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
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

function FeedDialog({ therapist, feeds, onClose }: FeedDialogProps): ReactNode {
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

/** Says on a therapist's card whether she has a calendar feed, and opens the dialog that manages it. */
export function FeedLine({ therapist }: { therapist: Therapist }): ReactNode {
  const t = useTranslations('calendar.feed')
  const canManage = useCan('calendar-feeds:manage')
  const feeds = useAdminQuery('GET /admin/calendar-feeds', { enabled: canManage, fresh: true })
  const [isOpen, setOpen] = useState(false)
  if (!canManage) return null
  const isOn = feeds.data?.some(({ therapistId }) => therapistId === therapist.id)
  return (
    <>
      <button
        type="button"
        onClick={() => setOpen(true)}
        className="flex min-h-11 items-center gap-2 border-y text-start text-sm hover:text-wine"
      >
        <CalendarSync aria-hidden className="size-4 shrink-0 text-wine" />
        <span className="grow font-medium">{t('title')}</span>
        {feeds.data && <span className={isOn ? 'text-success' : 'text-muted'}>{t(isOn ? 'on' : 'off')}</span>}
        <ChevronRight aria-hidden className="size-4 shrink-0 rtl:-scale-x-100" />
      </button>
      {isOpen && <FeedDialog therapist={therapist} feeds={feeds} onClose={() => setOpen(false)} />}
    </>
  )
}
