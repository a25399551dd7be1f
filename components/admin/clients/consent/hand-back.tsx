import { useTranslations } from 'next-intl'
import { Dialog as Radix } from 'radix-ui'
import { type ReactNode, useEffect, useRef } from 'react'
import { Mark } from '@/components/shared/mark'

/** Stays until the team has the device again. `children` is their way out. */
export function HandBack({ hasSigned, children }: { hasSigned: boolean; children: ReactNode }): ReactNode {
  const t = useTranslations('signing')
  const message = useRef<HTMLDivElement>(null)
  // The focus does not go to the way out, where a second Enter would reveal the back-office.
  useEffect(() => message.current?.focus(), [])
  return (
    <div className="flex min-h-full flex-col items-center p-5 text-center">
      <div ref={message} tabIndex={-1} className="my-auto flex flex-col items-center gap-4 outline-none">
        <Mark className="h-16 text-wine" />
        <Radix.Title className="heading text-5xl">{t(hasSigned ? 'thanks' : 'declined')}</Radix.Title>
        <p className="max-w-sm text-muted">{t('handBack')}</p>
      </div>
      {/* At the top, away from where her finger has just been. */}
      <div className="order-first self-end">{children}</div>
    </div>
  )
}
