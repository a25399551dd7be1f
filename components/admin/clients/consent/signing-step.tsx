'use client'

import { NextIntlClientProvider, useLocale, useTranslations } from 'next-intl'
import { Dialog as Radix } from 'radix-ui'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { Mark } from '@/components/shared/mark'
import { Button } from '@/components/ui/button'
import { adminRequest } from '@/lib/api/admin-client'
import type { ConsentForm, ConsultationFacts, CoveredService } from '@/lib/clients/consent/schemas'
import type { Signature } from '@/lib/clients/consent/signature'
import { hasErrorCode } from '@/lib/platform/http/api-error'
import { directionOf } from '@/lib/platform/i18n/locales'
import ar from '@/messages/ar/admin/signing.json'
import de from '@/messages/de/admin/signing.json'
import en from '@/messages/en/admin/signing.json'
import tr from '@/messages/tr/admin/signing.json'
import { SignatureForm } from './signature-form'
import { SigningSheet } from './signing-sheet'

/** Asks the client to hand the device back. `children` is the button with which the team continues. */
function HandBack({ hasSigned, children }: { hasSigned: boolean; children: ReactNode }): ReactNode {
  const t = useTranslations('signing')
  const message = useRef<HTMLDivElement>(null)
  // Focus the message rather than the team's button, or a second Enter would reveal the back-office.
  useEffect(() => message.current?.focus(), [])
  return (
    <div className="flex min-h-full flex-col items-center p-5 text-center">
      <div ref={message} tabIndex={-1} className="my-auto flex flex-col items-center gap-4 outline-none">
        <Mark className="h-16 text-wine" />
        <Radix.Title className="heading text-5xl">{t(hasSigned ? 'thanks' : 'declined')}</Radix.Title>
        <p className="max-w-sm text-muted">{t('handBack')}</p>
      </div>
      {/* The team's button is at the top, away from where the client has just tapped. */}
      <div className="order-first self-end">{children}</div>
    </div>
  )
}

const WORDS = { ar: ar.signing, de: de.signing, en: en.signing, tr: tr.signing }

interface SigningStepProps {
  client: { id: number; name: string }
  facts: ConsultationFacts
  services: CoveredService[]
  form: ConsentForm
  onSigned(): void
  /** Runs when the client leaves without signing, with the server's refusal if there was one. */
  onLeft(error: Error | null): void
}

/**
 * The screen on which the client signs, in her language. It hides the back-office, shows no toast and ignores
 * Escape.
 */
export function SigningStep({
  client,
  facts,
  services,
  form,
  onSigned,
  onLeft,
}: SigningStepProps): ReactNode {
  const t = useTranslations('consent')
  const teamLocale = useLocale()
  const { locale } = facts
  const text = form.text[locale]
  const [firstText] = useState(text)
  const [hasDeclined, setDeclined] = useState(false)
  const sign = useAdminMutation({
    send: (signature: Signature) =>
      adminRequest('POST /admin/clients/{id}/consultations', {
        params: { id: client.id },
        body: { ...facts, text, signature },
      }),
  })
  const isShownAsChanged = hasErrorCode(sign.error, 'stale') && text !== firstText

  return (
    <Radix.Root open>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-60 bg-ivory">
          <Radix.Content
            lang={locale}
            dir={directionOf(locale)}
            aria-describedby={undefined}
            onOpenAutoFocus={(event) => event.preventDefault()}
            className="own-language size-full overflow-y-auto overscroll-contain font-sans outline-none"
          >
            <NextIntlClientProvider locale={locale} messages={{ signing: WORDS[locale] }}>
              {sign.isSuccess || hasDeclined ? (
                <HandBack hasSigned={sign.isSuccess}>
                  <Button
                    variant="ghost"
                    size="sm"
                    lang={teamLocale}
                    dir={directionOf(teamLocale)}
                    className="text-muted"
                    onClick={() => (sign.isSuccess ? onSigned() : onLeft(sign.error))}
                  >
                    {t('teamContinues')}
                  </Button>
                </HandBack>
              ) : (
                <SigningSheet
                  key={text}
                  clientName={client.name}
                  facts={facts}
                  services={services}
                  text={text}
                  hasChanged={text !== firstText}
                >
                  <SignatureForm
                    busy={sign.isPending}
                    failure={sign.isError && !isShownAsChanged ? WORDS[locale].failed : undefined}
                    onSign={sign.mutate}
                    onDecline={() => setDeclined(true)}
                  />
                </SigningSheet>
              )}
            </NextIntlClientProvider>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}
