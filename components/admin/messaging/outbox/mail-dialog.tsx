import { useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FactList } from '@/components/admin/kit/fact-list'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { Dialog } from '@/components/ui/dialog'
import { Ltr } from '@/components/ui/ltr'
import { Notice } from '@/components/ui/notice'
import { adminRequest } from '@/lib/api/admin-client'
import type { MailDetail, MailRecord } from '@/lib/messaging/outbox/schemas'
import { MailStatusBadge } from './mail-status'
import { useMailTexts } from './use-mail-texts'

function Preview({ html }: { html: string }): ReactNode {
  const t = useTranslations('outbox')
  const [height, setHeight] = useState(600)
  return (
    <>
      {/* The sandbox allows no script. It allows the same origin only so that the frame can be sized to the mail. */}
      <iframe
        title={t('preview')}
        sandbox="allow-same-origin"
        srcDoc={html}
        onLoad={({ currentTarget }) => setHeight(currentTarget.contentDocument?.body.scrollHeight ?? height)}
        style={{ height }}
        className="-mx-5 box-content block w-[calc(100%+2.5rem)] max-w-none border-y sm:-mx-7 sm:w-[calc(100%+3.5rem)]"
      />
      <p className="mt-3 text-center text-xs text-muted">{t('previewHint')}</p>
    </>
  )
}

function MailDetails({ mail }: { mail: MailDetail }): ReactNode {
  const t = useTranslations('outbox')
  const { problemOf, moment } = useMailTexts()
  const { preview, nextAttemptAt, sentAt, attempts } = mail
  const problem = problemOf(mail)
  return (
    <>
      {problem && (
        <Notice tone="danger" className="mb-2">
          <p className="font-semibold">{problem}</p>
          {mail.failureDetail && <Ltr className="mt-1 block text-xs wrap-anywhere">{mail.failureDetail}</Ltr>}
        </Notice>
      )}
      <FactList
        facts={[
          [
            t('facts.status'),
            <span key="status" role="status">
              <MailStatusBadge mail={mail} />
            </span>,
          ],
          [
            t('facts.to'),
            <Ltr key="to" className="wrap-anywhere">
              {mail.to}
            </Ltr>,
          ],
          [t('facts.subject'), preview && <bdi key="subject">{preview.subject}</bdi>],
          [t('statuses.sent'), sentAt && moment(sentAt)],
          [t('facts.attempts'), (problem || attempts > 1) && attempts],
          [t('facts.nextAttempt'), nextAttemptAt && moment(nextAttemptAt)],
        ]}
      />
      {preview ? <Preview html={preview.html} /> : <Notice>{t('noPreview')}</Notice>}
    </>
  )
}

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
    <Dialog focusPanel size="lg" title={kindOf(mail)} footer={footer} onClose={onClose}>
      <QueryState query={query} failure={t('loadFailed')}>
        {(detail) => <MailDetails mail={detail} />}
      </QueryState>
    </Dialog>
  )
}
