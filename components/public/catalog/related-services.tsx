import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ACCENT } from '@/components/public/shell/section-heading'
import { TextLink } from '@/components/public/shell/text-link'
import type { Service } from '@/lib/salon/catalog/schemas'
import { ServiceCard } from './service-card'

export function RelatedServices({
  services,
  currency,
}: {
  services: Service[]
  currency: string
}): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  if (services.length === 0) return null
  return (
    <section className="border-t">
      <div className="page-width grid grid-cols-1 gap-8 py-16 lg:grid-cols-4 lg:py-24">
        <div className="flex flex-col items-start gap-3 lg:justify-center">
          <h2 className="heading text-4xl lg:text-5xl [&_em]:text-wine lg:[&_em]:block">
            {t.rich('treatment.related', ACCENT)}
          </h2>
          <TextLink href={`/${locale}/services`}>{t('site.allServices')}</TextLink>
        </div>
        <ul className="-mx-5 flex snap-x scroll-px-5 gap-6 overflow-x-auto px-5 py-1 sm:mx-0 sm:grid sm:grid-cols-3 sm:overflow-visible sm:px-0 lg:col-span-3 lg:gap-8">
          {services.map((service) => (
            <li key={service.id} className="shrink-0 snap-start max-sm:w-60">
              <ServiceCard service={service} currency={currency} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  )
}
