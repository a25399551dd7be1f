import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ACCENT, SectionHeading } from '@/components/public/shell/section-heading'
import { DISCOUNT_PERCENT, TIERS } from '@/lib/bookings/core/tiers'
import { isolateLtr } from '@/lib/platform/i18n/format'
import { MetalCard } from './metal-card'

const BENEFITS = ['booking', 'events', 'offers', 'support'] as const

export function Membership({ salonName }: { salonName: string }): ReactNode {
  const t = useTranslations('home.membership')
  return (
    <section
      id="membership"
      className="overflow-hidden bg-wine-deep bg-radial-[70%_45%_at_50%_50%] from-wine to-wine-deep section-space text-ivory"
    >
      <div className="page-width">
        <SectionHeading
          centered
          onWine
          eyebrow={t('eyebrow')}
          title={t.rich('title', ACCENT)}
          lead={t('lead')}
        />
        <ul className="mx-auto mt-14 grid max-w-md gap-12 md:max-w-5xl md:grid-cols-2 lg:mt-20 lg:gap-20">
          {TIERS.map((tier) => {
            const percent = isolateLtr(t('percent', { percent: DISCOUNT_PERCENT[tier] }))
            return (
              <li key={tier} className="min-w-0">
                <MetalCard
                  tier={tier}
                  salonName={salonName}
                  tierName={t(`${tier}.name`)}
                  discount={percent}
                />
                <h3 className="mt-7 text-center heading text-3xl md:mt-11">{t(`${tier}.title`)}</h3>
                <p className="mt-2 text-center text-rose">{t('discount', { percent })}</p>
              </li>
            )
          })}
        </ul>
        <div className="mx-auto mt-16 grid max-w-5xl gap-12 md:grid-cols-2 lg:mt-24 lg:gap-20">
          <div>
            <h3 className="eyebrow text-rose">{t('benefits.title')}</h3>
            <ul className="mt-4 font-display text-2xl">
              {BENEFITS.map((benefit) => (
                <li
                  key={benefit}
                  className="flex items-center gap-4 border-t border-ivory/15 py-3 before:size-1.5 before:shrink-0 before:rotate-45 before:border before:border-rose"
                >
                  {t(`benefits.${benefit}`)}
                </li>
              ))}
            </ul>
          </div>
          <div>
            <h3 className="eyebrow text-rose">{t('conditions.title')}</h3>
            <p className="mt-4 border-t border-ivory/15 pt-3 font-display text-2xl leading-snug">
              {t('conditions.text')}
            </p>
          </div>
        </div>
      </div>
    </section>
  )
}
