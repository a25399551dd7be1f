import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { FactList } from '@/components/admin/kit/fact-list'
import { Ltr } from '@/components/ui/ltr'
import { Notice } from '@/components/ui/notice'
import type { MailDetail } from '@/lib/messaging/outbox/schemas'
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

export function MailDetails({ mail }: { mail: MailDetail }): ReactNode {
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
