import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Breadcrumb } from '@/components/public/shell/breadcrumb'
import { SectionHeading } from '@/components/public/shell/section-heading'
import { serviceHash } from '@/components/public/wizard/booking-hash'
import { Picture } from '@/components/shared/picture'
import { buttonClass } from '@/components/ui/button-class'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import { usePriceText } from './use-price-text'

interface ServiceHeroProps {
  service: Service
  category: string
  currency: string
}

export function ServiceHero({ service, category, currency }: ServiceHeroProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const priceText = usePriceText(currency)
  const name = inLanguage(service.name, locale)
  const parents = [
    { name: t('site.sections.home'), path: '' },
    { name: t('site.sections.services'), path: '/services' },
  ]
  return (
    <div className="overflow-hidden bg-blush">
      <div className="page-width grid grid-cols-1 pt-2 lg:grid-cols-[minmax(0,7fr)_minmax(0,5fr)] lg:grid-rows-[auto_1fr] lg:gap-x-24 lg:pt-8">
        <Breadcrumb parents={parents} page={{ name, path: `/services/${service.slug}` }} />
        <div className="flex items-end justify-center border-wine/25 pt-6 max-lg:border-b lg:row-span-2 lg:pt-14">
          <div className="relative w-52 sm:w-80 lg:w-full">
            <span className="absolute -inset-x-3 -top-3 bottom-0 arch border border-b-0 border-wine/30 lg:-inset-x-5 lg:-top-5" />
            <Picture
              src={service.imageLarge || service.imageUrl}
              alt=""
              width={480}
              height={600}
              // These are the widths of a 3:2 photograph before it is cropped to fill the upright frame.
              sizes="(min-width: 64rem) 900px, (min-width: 40rem) 600px, 390px"
              priority
              className="aspect-4/5 w-full arch bg-sand object-cover"
            />
          </div>
        </div>
        <div className="self-center pt-8 pb-12 lg:pt-4 lg:pb-20">
          <SectionHeading
            as="h1"
            eyebrow={category}
            title={name}
            lead={inLanguage(service.description, locale)}
            className="max-lg:gap-3"
          />
          <div className="mt-6 flex flex-wrap items-center gap-x-10 gap-y-6 lg:mt-11">
            <p className="flex items-baseline gap-5 heading text-3xl lg:text-4xl">
              <bdi>{priceText(service)}</bdi>
              <span className="border-s border-wine/30 ps-5 text-muted">
                {t('common.minutes', { count: service.duration })}
              </span>
            </p>
            <a
              href={`/${locale}${serviceHash(service.slug)}`}
              className={buttonClass({ size: 'lg', className: 'px-10 max-sm:w-full' })}
            >
              {t('site.bookNow')}
            </a>
          </div>
        </div>
      </div>
    </div>
  )
}
