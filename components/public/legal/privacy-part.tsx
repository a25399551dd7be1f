import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { periodText, RETENTION_SETTINGS } from '@/lib/salon/settings/retention'
import type { Settings } from '@/lib/salon/settings/settings'
import type { PrivacySection } from '@/lib/site/legal/server/privacy-sections'
import { LegalDetails } from './legal-details'

export function PrivacyPart({
  section,
  settings,
}: {
  section: PrivacySection
  settings: Settings
}): ReactNode {
  const t = useTranslations('privacy')
  const anyText = useTranslations()
  const periods = RETENTION_SETTINGS.map((name) => [name, periodText(anyText, settings[name])] as const)
  const { id, bases, details, values } = section
  return (
    <section id={id} className="flex scroll-mt-8 flex-col gap-5 not-last:mb-14 lg:not-last:mb-18">
      <h2 className="heading text-3xl lg:text-4xl">{t(`sections.${id}.title`)}</h2>
      <p className="leading-relaxed whitespace-pre-line rtl:leading-loose">
        {t(`sections.${id}.text`, { ...Object.fromEntries(periods), ...values })}
      </p>
      {details && <LegalDetails settings={settings} fields={details} />}
      {bases && (
        <div className="border-s border-rose ps-5 text-sm text-muted">
          <h3 className="font-semibold text-wine">{t('basis')}</h3>
          {bases.map((basis) => (
            <p key={basis} className="mt-1">
              {t(`bases.${basis}`)}
            </p>
          ))}
        </div>
      )}
    </section>
  )
}
