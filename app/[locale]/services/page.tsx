import type { Metadata } from 'next'
import { getLocale, getTranslations } from 'next-intl/server'
import type { ReactNode } from 'react'
import { MenuRow } from '@/components/catalog/menu-row'
import { type MenuGroup, ServiceMenu } from '@/components/catalog/service-menu'
import { ClientMessages } from '@/components/i18n/client-messages'
import { ACCENT, SectionHeading } from '@/components/site/section-heading'
import { TextLink } from '@/components/site/text-link'
import { buttonClass } from '@/components/ui/button-class'
import { categoryDescription, categoryName } from '@/lib/catalog/category-text'
import { catalogSections } from '@/lib/catalog/server/catalog-sections'
import { inLanguage, type Locale } from '@/lib/i18n/locales'
import { loadSalon, type Salon } from '@/lib/salon/server/load-salon'
import { pageMetadata } from '@/lib/seo/server/page-metadata'

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('services', 'site.allServices')
}

function menuGroups(salon: Salon, locale: Locale): MenuGroup[] {
  return catalogSections(salon).map(({ category, services }) => ({
    slug: category.slug,
    name: categoryName(category, locale),
    description: categoryDescription(category, locale),
    entries: services.map((service) => ({
      id: service.id,
      // A guest may know a treatment by its name in another language.
      words: [...Object.values(service.name), inLanguage(service.description, locale)],
      row: <MenuRow service={service} currency={salon.settings.currency} />,
    })),
  }))
}

export default async function ServicesPage(): Promise<ReactNode> {
  const t = await getTranslations()
  const locale = await getLocale()
  const groups = menuGroups(await loadSalon(), locale)
  return (
    <>
      <div className="page-width pt-12 pb-14 lg:pt-24">
        <div className="mb-7 flex flex-col justify-between gap-x-12 gap-y-4 lg:mb-14 lg:flex-row lg:items-end">
          <SectionHeading
            as="h1"
            eyebrow={t('site.sections.services')}
            title={t.rich('menu.title', ACCENT)}
            className="[&_em]:block"
          />
          <div className="flex flex-wrap items-center justify-between gap-x-4 lg:flex-col lg:items-end">
            <p className="text-xs text-muted sm:text-sm">{t('site.footer.vat')}</p>
            <TextLink href={`/${locale}/prices`}>{t('site.priceList')}</TextLink>
          </div>
        </div>
        {groups.length === 0 ? (
          <p className="max-w-xl text-lg text-muted">{t('home.services.empty')}</p>
        ) : (
          <ClientMessages namespaces={['menu']}>
            <ServiceMenu groups={groups} />
          </ClientMessages>
        )}
      </div>
      <section className="bg-blush">
        <div className="page-width flex flex-col items-center gap-8 py-20 lg:py-28">
          <SectionHeading centered title={t.rich('menu.advice.title', ACCENT)} lead={t('menu.advice.text')} />
          <a href={`/${locale}#contact`} className={buttonClass({ size: 'lg' })}>
            {t('menu.advice.ask')}
          </a>
        </div>
      </section>
    </>
  )
}
