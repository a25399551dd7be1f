import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Picture } from '@/components/shared/picture'
import { formatPrice } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import { BookLink } from './book-link'
import { DotLeader } from './dot-leader'

export function MenuRow({ service, currency }: { service: Service; currency: string }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const price = formatPrice(service.price, currency, locale)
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
