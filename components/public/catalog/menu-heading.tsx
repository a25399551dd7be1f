import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ACCENT, SectionHeading } from '@/components/public/shell/section-heading'
import { TextLink } from '@/components/public/shell/text-link'
import { Picture } from '@/components/shared/picture'
import type { CatalogSection } from '@/lib/salon/catalog/server/catalog-sections'

const ARCH_SIZES = ['h-44 w-28 xl:h-52 xl:w-36', 'h-64 w-40 xl:h-80 xl:w-52', 'h-44 w-28 xl:h-52 xl:w-36']

/** The heading of the service list, with one picture from each of the first three categories that have any. */
export function MenuHeading({ sections }: { sections: CatalogSection[] }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const pictures = sections
    .map(({ services }) => services.filter(({ isLine }) => !isLine))
    .filter((services) => services.length > 0)
    .slice(0, ARCH_SIZES.length)
    .flatMap((services, index) => services[index + 1] ?? services[0] ?? [])
  return (
    <div className="bg-blush">
      <div className="page-width flex items-end justify-between gap-12">
        <div className="min-w-0 pt-12 pb-8 lg:pt-20 lg:pb-14">
          <SectionHeading
            as="h1"
            eyebrow={t('site.allServices')}
            title={t.rich('menu.title', ACCENT)}
            className="[&_em]:block"
          />
          <div className="mt-5 flex flex-wrap items-center gap-x-6 lg:mt-8">
            <TextLink href={`/${locale}/prices`}>{t('site.priceList')}</TextLink>
            <p className="text-xs text-muted sm:text-sm">{t('site.footer.vat')}</p>
          </div>
        </div>
        <div className="flex shrink-0 items-end gap-3 max-lg:hidden">
          {pictures.map(({ id, imageUrl }, index) => (
            <Picture
              key={id}
              src={imageUrl}
              alt=""
              width={208}
              height={320}
              sizes="320px"
              className={`arch bg-sand object-cover ${ARCH_SIZES[index]}`}
            />
          ))}
        </div>
      </div>
    </div>
  )
}
