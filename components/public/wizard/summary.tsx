import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { usePriceText } from '@/components/public/catalog/use-price-text'
import { SalonTimeNote } from '@/components/public/shell/salon-time'
import { NightNote } from '@/components/shared/night-note'
import type { Quote } from '@/lib/bookings/core/quote'
import { formatDate } from '@/lib/platform/i18n/format'
import type { Service } from '@/lib/salon/catalog/schemas'
import { DEFAULT_PICTURE } from '@/lib/salon/images/paths'
import { ArchPicture, pictureOf } from './arch-picture'
import type { Step } from './draft'
import { Saving } from './running-total'
import { ServiceNames } from './service-names'

interface RowProps {
  label: string
  edit?: { label: string; onClick(): void }
  children: ReactNode
}

function Row({ label, edit, children }: RowProps): ReactNode {
  const t = useTranslations('wizard')
  return (
    <div className="relative border-b border-rose/60 py-3">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="mt-0.5 flex min-h-7 flex-wrap items-baseline gap-x-2 heading text-xl/7! rtl:text-2xl/7!">
        {children || <span className="text-muted">{t('notChosen')}</span>}
        {edit && (
          <button
            type="button"
            aria-label={edit.label}
            onClick={edit.onClick}
            className="absolute end-0 top-0 flex min-h-11 min-w-11 items-start justify-end pt-3 font-sans text-xs font-semibold text-wine underline decoration-rose underline-offset-4 hover:decoration-wine"
          >
            {t('change')}
          </button>
        )}
      </dd>
    </div>
  )
}

export interface SummaryProps {
  currency: string
  treatments?: Service[]
  total?: Quote
  therapistName?: string
  date?: string | null
  time?: string | null
  step?: Step
  onGo?(step: Step): void
}

export function Summary(props: SummaryProps): ReactNode {
  const { currency, treatments = [], total, therapistName, date, time, step = 1, onGo } = props
  const [service] = treatments
  const t = useTranslations()
  const locale = useLocale()
  const priceText = usePriceText(currency)
  const editAt = (earlier: Step, label: string): RowProps['edit'] =>
    onGo && earlier < step ? { label, onClick: () => onGo(earlier) } : undefined
  return (
    <div role="group" aria-label={t('wizard.summary')}>
      <ArchPicture
        src={service ? pictureOf(treatments) : DEFAULT_PICTURE}
        width={320}
        className={clsx('w-full max-lg:hidden', therapistName || treatments.length > 1 ? 'h-40' : 'h-56')}
      />
      <dl className="bg-blush px-5 pt-2 lg:px-6">
        <Row label={t('wizard.treatment')} edit={editAt(1, t('wizard.changeTreatment'))}>
          {service && <ServiceNames services={treatments} />}
        </Row>
        {therapistName && (
          <Row label={t('wizard.therapist')} edit={editAt(2, t('wizard.changeTherapist'))}>
            <bdi>{therapistName}</bdi>
          </Row>
        )}
        <Row label={t('wizard.when')} edit={editAt(2, t('wizard.changeTime'))}>
          {date && (
            <>
              <span>{formatDate(date, locale, 'long')}</span>
              {time && <span className="text-wine">{time}</span>}
              {time && <NightNote start={{ date, time }} className="basis-full" />}
            </>
          )}
        </Row>
        <div className="flex items-baseline justify-between gap-3 py-4">
          <dt className="text-xs text-muted">
            {service && total && `${t('common.minutes', { count: total.duration })} · `}
            {t('wizard.priceWithVat')}
          </dt>
          <dd className="flex max-w-3/5 shrink-0 flex-col text-end heading text-2xl">
            <bdi>{service && total ? priceText(total) : '–'}</bdi>
            {total && <Saving total={total} currency={currency} />}
          </dd>
        </div>
      </dl>
      {service && (
        <div className="-mt-2 space-y-1.5 bg-blush px-5 pb-4 lg:px-6">
          <p className="text-xs text-muted">{t('wizard.listPriceNote')}</p>
          {step === 3 && <SalonTimeNote />}
        </div>
      )}
    </div>
  )
}
