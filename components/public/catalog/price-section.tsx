import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatPrice } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { CatalogSection } from '@/lib/salon/catalog/server/catalog-sections'
import { DotLeader } from './dot-leader'

export function PriceSection({
  section,
  currency,
}: {
  section: CatalogSection
  currency: string
}): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  return (
    <section className="break-inside-avoid pb-10 print:pb-5">
      <h2 className="mb-3 break-after-avoid border-b border-wine/30 pb-3 heading text-3xl text-wine italic">
        {categoryName(section.category, locale)}
      </h2>
      <ul>
        {section.services.map((service) => (
          <li key={service.id} className="break-inside-avoid">
            <a
              href={`/${locale}/services/${service.slug}`}
              className="block py-2 hover:text-wine print:py-1.5 rtl:print:py-1"
            >
              <span className="flex items-baseline gap-2 heading text-xl print:text-[1.1875rem]">
                <span className="min-w-0">
                  {inLanguage(service.name, locale)}
                  {service.requiresConsultation && <span className="text-wine">{'\u00a0*'}</span>}
                </span>
                <DotLeader />
                <bdi className="shrink-0">{formatPrice(service.price, currency, locale)}</bdi>
              </span>
              <span className="mt-0.5 flex flex-wrap justify-between gap-x-3 text-xs leading-4 text-muted">
                {t('common.minutes', { count: service.duration })}
                {service.course && (
                  <span>
                    {t('courseOffer.listed', { count: service.course.visits })}:{' '}
                    <bdi>{formatPrice(service.course.price, currency, locale)}</bdi>
                  </span>
                )}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  )
}
