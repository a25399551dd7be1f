import { X } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode, Ref } from 'react'
import { Button } from '@/components/ui/button'
import { formatDate, formatPrice } from '@/lib/platform/i18n/format'
import { ArchPicture } from './arch-picture'
import { PreparationAdvice } from './preparation-advice'
import type { BookedVisit } from './tab-storage'
import { ServiceNames } from './service-names'
import { VisitLink } from './visit-link'

interface ReceiptProps {
  ref: Ref<HTMLElement>
  visit: BookedVisit
  currency: string
  isMailOn: boolean
  onClose(): void
}

export function Receipt({ ref, visit, currency, isMailOn, onClose }: ReceiptProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const outcome = visit.status === 'confirmed' ? 'confirmed' : 'received'
  const { treatments, therapistName } = visit
  const facts: [string, ReactNode][] = [
    [t('wizard.treatment'), <ServiceNames key="names" services={treatments} />],
    [t('common.date'), formatDate(visit.date, locale)],
    [t('common.time'), `${visit.time} · ${t('common.minutes', { count: visit.duration })}`],
    [t('wizard.priceWithVat'), formatPrice(visit.price, currency, locale)],
  ]
  if (therapistName) facts.splice(1, 0, [t('wizard.therapist'), <bdi key="name">{therapistName}</bdi>])
  return (
    <section
      ref={ref}
      aria-labelledby="booking-receipt"
      className="relative mb-14 flex animate-appear scroll-mt-4 gap-x-14 gap-y-4 bg-blush p-6 max-md:flex-col md:items-start md:p-12 lg:scroll-mt-10"
    >
      <ArchPicture src={treatments[0]?.imageUrl} width={240} className="h-16 w-12 md:h-80 md:w-60" />
      <div className="min-w-0 flex-1">
        <p className="eyebrow text-wine">{t('wizard.reference', { id: visit.bookingId })}</p>
        <h3 id="booking-receipt" tabIndex={-1} className="mt-3 heading text-4xl outline-none lg:text-5xl">
          {t(`wizard.${outcome}.title`)}
        </h3>
        <p className="mt-3 max-w-xl text-muted">{t(`wizard.${outcome}.text`)}</p>
        {isMailOn && <p className="max-w-xl text-muted">{t('wizard.mailFollows')}</p>}
        <dl className="mt-5 grid gap-x-10 md:mt-7 lg:grid-cols-2">
          {facts.map(([label, value]) => (
            <div key={label} className="border-t border-rose/60 py-3 lg:last:odd:col-span-2">
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="mt-1 heading text-2xl">{value}</dd>
            </div>
          ))}
        </dl>
        {visit.manageUrl && <VisitLink url={visit.manageUrl} />}
        <PreparationAdvice treatments={treatments} />
      </div>
      <Button
        variant="ghost"
        size="icon"
        aria-label={t('common.close')}
        onClick={onClose}
        className="absolute end-2 top-2"
      >
        <X aria-hidden />
      </Button>
    </section>
  )
}
