import { Check, Copy } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useRef, useState } from 'react'
import { WhatsappButton } from '@/components/shared/whatsapp-button'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { showToast } from '@/components/ui/toast'

interface ShareLinkProps {
  url: string
  hint: string
  /** The text that goes before the link in a WhatsApp message. */
  message: string
}

/** A private link that is shown once, to be copied or passed on. */
export function ShareLink({ url, hint, message }: ShareLinkProps): ReactNode {
  const t = useTranslations()
  const input = useRef<HTMLInputElement>(null)
  const [isCopied, setCopied] = useState(false)

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url)
      setCopied(true)
    } catch {
      // Without HTTPS the browser denies the clipboard, so select the link for copying by hand.
      input.current?.select()
      showToast({ title: t('users.link.copyByHand') })
    }
  }

  return (
    <div className="flex flex-col gap-4">
      <Field label={t('users.link.label')} hint={hint}>
        <Input ref={input} type="url" readOnly value={url} onFocus={({ target }) => target.select()} />
      </Field>
      <div className="flex flex-wrap gap-2 *:grow">
        {/* This button takes the focus, because the one that made the link has just gone. */}
        <Button autoFocus aria-live="polite" onClick={() => void copy()}>
          {isCopied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {t(isCopied ? 'users.link.copied' : 'users.link.copy')}
        </Button>
        <WhatsappButton message={`${message}\n${url}`} />
      </div>
    </div>
  )
}
