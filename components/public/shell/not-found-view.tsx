import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Picture } from '@/components/shared/picture'
import { buttonClass } from '@/components/ui/button-class'
import { SectionHeading } from './section-heading'
import { TextLink } from './text-link'

export function NotFoundView({ subject }: { subject: 'page' | 'service' }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  return (
    <div className="page-width flex flex-col items-center pt-14 pb-20 lg:pt-20 lg:pb-28">
      <div
        aria-hidden
        className="flex items-baseline gap-[0.06em] border-b border-wine/30 px-[0.15em] font-display text-[clamp(10rem,6rem+18vw,21rem)] leading-0 text-wine"
      >
        4
        <Picture
          src="/art/about.svg"
          alt=""
          width={200}
          height={280}
          sizes="200px"
          className="h-[0.68em] w-[0.5em] arch bg-blush object-cover"
        />
        4
      </div>
      <SectionHeading
        as="h1"
        centered
        eyebrow={t('missing.code')}
        title={t(`missing.${subject}.title`)}
        lead={t(`missing.${subject}.text`)}
        className="mt-12 max-w-full"
      />
      <div className="mt-9 flex flex-col items-center gap-x-8 gap-y-2 sm:flex-row">
        <a href={`/${locale}`} className={buttonClass({ size: 'lg' })}>
          {t('failure.home')}
        </a>
        <TextLink href={`/${locale}/services`}>{t('site.allServices')}</TextLink>
      </div>
    </div>
  )
}
