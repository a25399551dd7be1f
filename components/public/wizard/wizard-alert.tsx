import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import type { BookingSender } from './use-booking-request'

function focus(element: HTMLElement | null): void {
  element?.focus()
}

interface WizardAlertProps {
  title: string
  text: ReactNode
  children?: ReactNode
}

/** Says why a request has not gone through. It takes the focus, since on a phone it lies far above the button. */
export function WizardAlert({ title, text, children }: WizardAlertProps): ReactNode {
  return (
    <div ref={focus} tabIndex={-1} role="alert" className="my-6 border-y py-5 outline-none">
      <p className="heading text-2xl text-wine">{title}</p>
      <p className="mt-1 max-w-xl text-sm text-muted">{text}</p>
      {children && <div className="mt-4 flex flex-wrap gap-2 max-sm:*:grow">{children}</div>}
    </div>
  )
}

export function DoubtAlert({ isChecking, check }: NonNullable<BookingSender['doubt']>): ReactNode {
  const t = useTranslations('wizard.doubt')
  return (
    <WizardAlert title={t('title')} text={t('text')}>
      <Button variant="secondary" busy={isChecking} onClick={check}>
        {t('check')}
      </Button>
    </WizardAlert>
  )
}
