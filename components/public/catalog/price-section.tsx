import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatPrice } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { CatalogSection } from '@/lib/salon/catalog/server/catalog-sections'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { DotLeader } from './dot-leader'
import { lineEntries } from './line-entries'
import { LineList } from './line-list'
import { usePriceText } from './use-price-text'

/** A category with more lines may run on into the next column. */
const MOST_UNBROKEN_LINES = 8
const CONSULTATION_MARK = <span className="text-wine">{'\u00a0*'}</span>

export function PriceSection({ section, salon }: { section: CatalogSection; salon: Salon }): ReactNode {
  const { currency } = salon.settings
  const t = useTranslations()
  const locale = useLocale()
  const priceText = usePriceText(currency)
  const lines = lineEntries(salon, section, CONSULTATION_MARK)
  return (
    <section
      className={clsx(
        'print:pb-5',
        lines.length > 0 ? 'pb-6 md:pb-10' : 'pb-10',
        lines.length <= MOST_UNBROKEN_LINES && 'break-inside-avoid',
      )}
    >
      <h2
        className={clsx(
          'break-after-avoid border-b border-wine/30 heading text-3xl text-wine italic',
          lines.length > 0 ? 'mb-1 pb-2' : 'mb-3 pb-3',
        )}
      >
        {categoryName(section.category, locale)}
      </h2>
      {/* An empty list would let a column end between the heading and its lines. */}
      <ul className="empty:hidden">
        {section.services
          .filter(({ isLine }) => !isLine)
          .map((service) => (
            <li key={service.id} className="break-inside-avoid">
              <a
                href={`/${locale}/services/${service.slug}`}
                className="block py-2 hover:text-wine print:py-1.5 rtl:print:py-1"
              >
                <span className="flex items-baseline gap-2 heading text-xl print:text-[1.1875rem]">
                  <span className="min-w-0">
                    {inLanguage(service.name, locale)}
                    {service.requiresConsultation && CONSULTATION_MARK}
                  </span>
                  <DotLeader />
                  <bdi className="shrink-0">{priceText(service)}</bdi>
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
      <LineList entries={lines} />
    </section>
  )
}
