import { CalendarSync, ChevronRight } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { Therapist } from '@/lib/salon/team/schemas'
import { FeedDialog } from './feed-dialog'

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
