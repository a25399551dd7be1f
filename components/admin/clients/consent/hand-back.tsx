import { useTranslations } from 'next-intl'
import { Dialog as Radix } from 'radix-ui'
import { type ReactNode, useEffect, useRef } from 'react'
import { Mark } from '@/components/shared/mark'

/** Asks the client to hand the device back. `children` is the button with which the team continues. */
export function HandBack({ hasSigned, children }: { hasSigned: boolean; children: ReactNode }): ReactNode {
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
