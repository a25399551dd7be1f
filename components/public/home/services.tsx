import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Carousel } from '@/components/public/catalog/carousel'
import { ServiceCard } from '@/components/public/catalog/service-card'
import { ACCENT, SectionHeading } from '@/components/public/shell/section-heading'
import { TextLink } from '@/components/public/shell/text-link'
import { publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import type { Salon } from '@/lib/salon/settings/server/load-salon'

export function Services({ salon }: { salon: Salon }): ReactNode {
  const t = useTranslations('home.services')
  const site = useTranslations('site')
  const locale = useLocale()
  const { services } = publicCatalog(salon)
  return (
    <section id="services" className="section-space">
      <div className="page-width mb-12 flex flex-wrap items-end justify-between gap-x-10 gap-y-4 lg:mb-16">
        <SectionHeading
          eyebrow={site('sections.services')}
          title={t.rich('title', ACCENT)}
          lead={services.length === 0 && t('empty')}
        />
        {services.length === 0 ? (
          <TextLink href={`/${locale}#contact`}>{site('sections.contact')}</TextLink>
        ) : (
          <p className="text-sm text-muted lg:pb-2">{site('footer.vat')}</p>
        )}
      </div>
      {services.length > 0 && (
        <Carousel
          labels={{ previous: t('previous'), next: t('next'), pause: t('pause'), play: t('play') }}
          link={<TextLink href={`/${locale}/services`}>{site('allServices')}</TextLink>}
        >
          {services.map((service) => (
            <li key={service.id}>
              <ServiceCard service={service} currency={salon.settings.currency} />
            </li>
          ))}
        </Carousel>
      )}
    </section>
  )
}
