import { ArrowRight } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { serviceHash } from '@/components/public/wizard/booking-hash'
import { Picture } from '@/components/shared/picture'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import { DotLeader } from './dot-leader'
import { usePriceText } from './use-price-text'

/** This link is a plain anchor, because the wizard listens for hashchange, which the router does not fire. */
function BookLink({ service }: { service: Pick<Service, 'slug' | 'name'> }): ReactNode {
  const t = useTranslations('site.card')
  const locale = useLocale()
  return (
    <a
      href={`/${locale}${serviceHash(service.slug)}`}
      aria-label={t('bookService', { name: inLanguage(service.name, locale) })}
      className="relative inline-flex min-h-11 shrink-0 items-center gap-1.5 font-semibold text-wine underline-offset-4 hover:underline"
    >
      {t('book')}
      <ArrowRight className="size-3.5 rtl:-scale-x-100" />
    </a>
  )
}

export function MenuRow({ service, currency }: { service: Service; currency: string }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const priceText = usePriceText(currency)
  const price = priceText(service)
  return (
    <article className="group relative grid grid-cols-[4.5rem_minmax(0,1fr)] gap-x-5 pt-6 pb-3 sm:grid-cols-[6.5rem_minmax(0,1fr)] sm:gap-x-8 sm:pt-7 sm:pb-5">
      <Picture
        src={service.imageUrl}
        alt=""
        width={104}
        height={130}
        sizes="(min-width: 40rem) 195px, 135px"
        className="aspect-4/5 w-full arch bg-sand object-cover sm:row-span-2"
      />
      <div>
        <div className="flex items-baseline gap-4 heading text-2xl sm:text-3xl">
          <h3 className="min-w-0 transition-colors group-hover:text-wine">
            <a href={`/${locale}/services/${service.slug}`} className="after:absolute after:inset-0">
              {inLanguage(service.name, locale)}
            </a>
          </h3>
          <DotLeader className="max-sm:hidden" />
          <bdi className="shrink-0 text-2xl max-sm:hidden">{price}</bdi>
        </div>
        <p className="mt-2 max-w-lg text-sm text-pretty text-muted sm:text-base">
          {inLanguage(service.description, locale)}
        </p>
      </div>
      <div className="col-start-2 flex items-center justify-between gap-2 self-end text-sm">
        <p className="flex flex-wrap gap-x-2.5">
          <bdi className="font-semibold sm:hidden">{price}</bdi>
          <span className="max-sm:text-muted sm:font-semibold">
            {t('common.minutes', { count: service.duration })}
          </span>
          {service.requiresConsultation && (
            <span className="border-s border-edge ps-2.5 text-muted max-sm:hidden">
              {t('treatment.consultation.title')}
            </span>
          )}
        </p>
        <BookLink service={service} />
      </div>
    </article>
  )
}
