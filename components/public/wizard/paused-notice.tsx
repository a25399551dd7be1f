import { MessageCircle, Phone } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button-class'
import { formatDate } from '@/lib/platform/i18n/format'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { whatsappLink } from '@/lib/salon/settings/contact-links'

export interface SalonNumbers {
  /** The phone number, already formatted for display. */
  phone: string
  whatsapp: string
}

function focus(element: HTMLElement | null): void {
  element?.focus()
}

/** Offers phone and WhatsApp while online requests are paused because too many are unanswered. */
export function PausedNotice({ numbers, start }: { numbers: SalonNumbers; start: WallClock }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const message = t('wizard.paused.message', {
    date: formatDate(start.date, locale, 'long'),
    time: start.time,
  })
  return (
    <div ref={focus} tabIndex={-1} role="alert" className="my-6 border-y py-5 outline-none">
      <p className="heading text-2xl text-wine">{t('wizard.paused.title')}</p>
      <p className="mt-1 max-w-xl text-sm text-muted">{t('wizard.paused.text')}</p>
      <div className="mt-4 flex flex-wrap gap-2 max-sm:*:grow">
        {numbers.phone && (
          <a href={`tel:${numbers.phone.replaceAll(' ', '')}`} className={buttonClass()}>
            <Phone aria-hidden />
            <span dir="ltr">{numbers.phone}</span>
          </a>
        )}
        {numbers.whatsapp && (
          <a
            href={whatsappLink(numbers.whatsapp, message)}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({ variant: 'secondary' })}
          >
            <MessageCircle aria-hidden />
            {t('common.whatsapp')}
          </a>
        )}
      </div>
    </div>
  )
}
