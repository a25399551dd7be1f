import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { Dialog } from '@/components/ui/dialog'
import { adminRequest } from '@/lib/api/admin-client'
import type { MailRecord } from '@/lib/messaging/outbox/schemas'
import { MailDetails } from './mail-details'
import { useMailTexts } from './use-mail-texts'

const REFRESH_MS = 2000

interface MailDialogProps {
  mail: MailRecord
  linksToBooking?: boolean
  onClose(): void
}

/** Shows one mail. It polls an unsent one, so the outcome of a retry or a test appears by itself. */
export function MailDialog({ mail, linksToBooking, onClose }: MailDialogProps): ReactNode {
  const t = useTranslations('outbox')
  const { kindOf } = useMailTexts()
  const params = { id: mail.id }
  const refreshMs = mail.status === 'sent' || mail.status === 'dropped' ? undefined : REFRESH_MS
  const query = useAdminQuery('GET /admin/mail/{id}', { params, fresh: true, refreshMs })
  const retryOrDiscard = useAdminMutation({
    send: (action: 'retry' | 'discard') => adminRequest(`POST /admin/mail/{id}/${action}`, { params }),
    success: (_, action) => t(action === 'retry' ? 'retried' : 'discarded'),
    failure: t('changeFailed'),
  })
  const { status, bookingId } = query.data ?? mail
  const isUnsent = status === 'waiting' || status === 'failed'
  const hasLink = linksToBooking && bookingId !== null
  const footer = (hasLink || isUnsent) && (
    <>
      {hasLink && (
        <Link
          href={`/admin/bookings/${bookingId}`}
          prefetch={false}
          className={buttonClass({ variant: 'ghost', className: 'me-auto max-sm:w-full' })}
        >
          {t('openBooking')}
        </Link>
      )}
      {isUnsent && (
        <div className="flex gap-2 max-sm:w-full max-sm:*:grow">
          {(['discard', 'retry'] as const).map((action) => (
            <Button
              key={action}
              variant={action === 'retry' ? 'primary' : 'secondary'}
              busy={retryOrDiscard.isPending && retryOrDiscard.variables === action}
              onClick={() => retryOrDiscard.mutate(action)}
            >
              {t(action)}
            </Button>
          ))}
        </div>
      )}
    </>
  )
  return (
    <Dialog open focusPanel size="lg" title={kindOf(mail)} footer={footer} onClose={onClose}>
      <QueryState query={query} failure={t('loadFailed')}>
        {(detail) => <MailDetails mail={detail} />}
      </QueryState>
    </Dialog>
  )
}
