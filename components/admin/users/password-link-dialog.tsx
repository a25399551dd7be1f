import { Check, Copy, MessageCircle } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { Dialog } from '@/components/ui/dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { showToast } from '@/components/ui/toast'
import { adminRequest } from '@/lib/api/admin-client'
import type { PasswordLink } from '@/lib/auth/schemas'
import { isolateLtr } from '@/lib/i18n/format'
import { whatsappLink } from '@/lib/salon/contact-links'
import type { User } from '@/lib/users/schemas'
import { useAdminMutation } from '../data/use-admin-mutation'

function ShareLink({ url }: { url: string }): ReactNode {
  const t = useTranslations()
  const input = useRef<HTMLInputElement>(null)
  const [isCopied, setCopied] = useState(false)

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url)
      setCopied(true)
    } catch {
      // Browsers keep the clipboard from pages that are not served over HTTPS.
      input.current?.select()
      showToast({ title: t('users.link.copyByHand') })
    }
  }

  return (
    <div className="flex flex-col gap-4">
      <Field label={t('users.link.label')} hint={t('users.link.private')}>
        <Input ref={input} type="url" readOnly value={url} onFocus={({ target }) => target.select()} />
      </Field>
      <div className="flex flex-wrap gap-2 *:grow">
        {/* It takes the focus from the button that has just gone. */}
        <Button autoFocus aria-live="polite" onClick={() => void copy()}>
          {isCopied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {t(isCopied ? 'users.link.copied' : 'users.link.copy')}
        </Button>
        <a
          href={whatsappLink('', `${t('users.link.message')}\n${url}`)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'secondary' })}
        >
          <MessageCircle aria-hidden />
          {t('common.whatsapp')}
        </a>
      </div>
    </div>
  )
}

export function PasswordLinkDialog({ user, onClose }: { user: User; onClose(): void }): ReactNode {
  const t = useTranslations()
  const issue = useAdminMutation({
    send: () =>
      adminRequest<PasswordLink>('users/password-link', { method: 'POST', body: { userId: user.id } }),
    failure: t('users.link.failed'),
    invalidates: ['users', 'changes'],
  })
  const question = (
    <>
      <Button variant="ghost" onClick={onClose}>
        {t('common.cancel')}
      </Button>
      <Button busy={issue.isPending} onClick={() => issue.mutate()} className="max-sm:grow">
        {t('users.link.create')}
      </Button>
    </>
  )
  return (
    <Dialog
      open
      onClose={onClose}
      size="sm"
      ignoreOutsideTap={issue.isSuccess}
      title={t('users.link.title')}
      description={t('users.link.lead', { name: isolateLtr(user.username) })}
      footer={!issue.data && question}
    >
      {issue.data && <ShareLink url={issue.data.url} />}
    </Dialog>
  )
}
