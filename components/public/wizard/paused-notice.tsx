import { Phone } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { WhatsappButton } from '@/components/shared/whatsapp-button'
import { buttonClass } from '@/components/ui/button-class'
import { startDateText } from '@/lib/bookings/core/night-text'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { WizardAlert } from './wizard-alert'

export interface SalonNumbers {
  /** The phone number, already formatted for display. */
  phone: string
  whatsapp: string
}

/** Offers phone and WhatsApp while online requests are paused because too many are unanswered. */
export function PausedNotice({ numbers, start }: { numbers: SalonNumbers; start: WallClock }): ReactNode {
  const t = useTranslations()
  const words = useTranslations()
  const locale = useLocale()
  const message = t('wizard.paused.message', {
    date: startDateText(words, start, locale),
    time: start.time,
  })
  return (
    <WizardAlert title={t('wizard.paused.title')} text={t('wizard.paused.text')}>
      {numbers.phone && (
        <a href={`tel:${numbers.phone.replaceAll(' ', '')}`} className={buttonClass()}>
          <Phone aria-hidden />
          <span dir="ltr">{numbers.phone}</span>
        </a>
      )}
      {numbers.whatsapp && <WhatsappButton number={numbers.whatsapp} message={message} />}
    </WizardAlert>
  )
}
