import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { inLanguage, type Localized } from '@/lib/platform/i18n/locales'
import { pointsIn } from '@/lib/salon/catalog/points'
import type { Service } from '@/lib/salon/catalog/schemas'

function Points({ title, points }: { title: string; points: Localized[] }): ReactNode {
  const locale = useLocale()
  const texts = pointsIn(points, locale)
  if (texts.length === 0) return null
  return (
    <section className="grid grid-cols-1 items-baseline gap-x-6 gap-y-2 border-t border-ink/25 pt-6 sm:grid-cols-[12rem_minmax(0,1fr)] sm:pt-3">
      <h2 className="heading text-3xl text-wine italic sm:text-2xl">{title}</h2>
      <ul className="divide-y">
        {texts.map((text, index) => (
          <li key={index} className="flex items-baseline gap-4 py-3.5">
            <span className="size-1.5 shrink-0 -translate-y-0.5 rotate-45 border border-wine" />
            <span className="min-w-0">{text}</span>
          </li>
        ))}
      </ul>
    </section>
  )
}

/** Shows the long description, the benefits and what is included, or nothing if a service has none of them. */
export function ServiceStory({ service }: { service: Service }): ReactNode {
  const t = useTranslations('treatment')
  const [opening, ...rest] = inLanguage(service.longDescription, useLocale())
    .trim()
    .split(/\n\s*\n/)
  if (!opening && service.benefits.length + service.includes.length === 0) return null
  return (
    <div className="flex min-w-0 flex-col gap-14 lg:flex-7 lg:gap-16">
      {opening && (
        <section className="whitespace-pre-line">
          <h2 className="mb-5 eyebrow text-wine">{t('about')}</h2>
          <p className="font-display text-[1.375rem] leading-snug font-medium lg:text-[1.75rem] rtl:leading-relaxed">
            {opening}
          </p>
          {rest.map((paragraph, index) => (
            <p key={index} className="mt-6 leading-relaxed text-muted sm:text-lg">
              {paragraph}
            </p>
          ))}
        </section>
      )}
      <div className="flex flex-col gap-8 empty:hidden">
        <Points title={t('benefits')} points={service.benefits} />
        <Points title={t('includes')} points={service.includes} />
      </div>
    </div>
  )
}
