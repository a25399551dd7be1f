import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { serviceHash } from '@/components/public/wizard/booking-hash'
import { Picture } from '@/components/shared/picture'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import { usePriceText } from './use-price-text'

interface ServiceCardProps {
  service: Pick<Service, 'slug' | 'name' | 'imageUrl' | 'price' | 'priceKind' | 'duration'>
  currency: string
}

/** The card fills its grid cell, so that the prices of neighbouring cards line up. */
export function ServiceCard({ service, currency }: ServiceCardProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const priceText = usePriceText(currency)
  const name = inLanguage(service.name, locale)
  return (
    <article className="flex h-full flex-col text-center">
      <a href={`/${locale}/services/${service.slug}`} className="group flex-1 pb-2">
        <div className="overflow-hidden arch bg-sand">
          <Picture
            src={service.imageUrl}
            alt=""
            width={260}
            height={312}
            sizes="260px"
            className="aspect-5/6 w-full object-cover transition-transform duration-700 group-hover:scale-104"
          />
        </div>
        <h3 className="mt-5 px-2 heading text-2xl transition-colors group-hover:text-wine">{name}</h3>
      </a>
      <div className="text-sm">
        <p className="flex flex-wrap items-center justify-center gap-x-3">
          <bdi className="font-semibold">{priceText(service)}</bdi>
          <span className="h-3 border-s border-edge" />
          <span className="text-muted">{t('common.minutes', { count: service.duration })}</span>
        </p>
        {/* Use a plain anchor: the wizard listens for hashchange, which the router does not fire. */}
        <a
          href={`/${locale}${serviceHash(service.slug)}`}
          aria-label={t('site.card.bookService', { name })}
          className="mt-1 inline-flex min-h-11 items-center px-8 eyebrow text-wine underline decoration-wine/40 underline-offset-8 transition-colors hover:decoration-wine"
        >
          {t('site.card.book')}
        </a>
      </div>
    </article>
  )
}
