import { ChevronDown, Plus, UserRound, X } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useRef, useState } from 'react'
import type { PublicTherapist } from '@/lib/bookings/requests/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import { AddOnOffers } from './add-on-offers'
import type { Visit } from './draft'
import { ServicePicker } from './service-picker'
import type { Ticks } from './use-ticks'
import {
  addableServices,
  performedServices,
  servicesOf,
  therapistOf,
  therapistsFor,
  type WizardCatalog,
} from './visit-choices'

interface TherapistChoiceProps {
  therapists: PublicTherapist[]
  chosenId: number | null
  onChoose(id: number | null): void
}

/** This select has no frame, so that it does not look like a question that the guest must answer. */
function TherapistChoice({ therapists, chosenId, onChoose }: TherapistChoiceProps): ReactNode {
  const t = useTranslations('wizard')
  const icon = 'pointer-events-none absolute inset-y-0 my-auto size-4'
  return (
    <span className="relative min-w-0 text-wine">
      <UserRound aria-hidden className={`${icon} start-0`} />
      <select
        aria-label={t('therapist')}
        value={chosenId ?? ''}
        onChange={({ target }) => onChoose(Number(target.value) || null)}
        className="field-sizing-content min-h-11 max-w-full cursor-pointer appearance-none truncate bg-ivory ps-5.5 pe-5 text-xs font-semibold sm:text-sm"
      >
        <option value="">{t('options.anyone')}</option>
        {therapists.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <ChevronDown aria-hidden className={`${icon} end-0`} />
    </span>
  )
}

interface VisitOptionsProps {
  catalog: WizardCatalog
  currency: string
  visit: Visit
  ticks: Ticks
  onOpenList(): void
  onChange(visit: Visit): void
}

/** Lets a guest choose a therapist and add treatments in step 2. Each list offers only what fits the other choice. */
export function VisitOptions(props: VisitOptionsProps): ReactNode {
  const { catalog, currency, visit, ticks, onOpenList, onChange } = props
  const t = useTranslations('wizard.options')
  const locale = useLocale()
  const group = useRef<HTMLDivElement>(null)
  const [isAdding, setAdding] = useState(false)
  const hasList = catalog.services.some((each) => each.isLine && !isAddOn(each))
  // Lines are unticked in the list, since a chip for each would push the calendar out of view.
  const extras = servicesOf(visit, catalog).filter(
    (each, index) => index > 0 && !each.isLine && !isAddOn(each),
  )
  const addable = addableServices(visit, catalog)
  const therapists = therapistsFor(visit, catalog)
  const therapist = therapistOf(visit, catalog)

  function remove(id: number): void {
    onChange({ ...visit, extraServiceIds: visit.extraServiceIds.filter((each) => each !== id) })
    group.current?.focus()
  }

  return (
    <div
      ref={group}
      tabIndex={-1}
      role="group"
      aria-label={t('title')}
      className="mb-1 border-b outline-none max-md:-mt-4 md:mb-5 lg:-mt-3"
    >
      <div className="flex items-center gap-x-8 max-sm:justify-between max-sm:gap-x-3">
        {(therapist || therapists.length > 1) && (
          <TherapistChoice
            therapists={therapists}
            chosenId={visit.therapistId}
            onChoose={(therapistId) => onChange({ ...visit, therapistId })}
          />
        )}
        {(hasList || addable.length > 0) && (
          <button
            type="button"
            aria-haspopup="dialog"
            onClick={hasList ? onOpenList : () => setAdding(true)}
            className="flex min-h-11 shrink-0 items-center gap-1.5 text-xs font-semibold text-wine underline-offset-4 hover:underline sm:text-sm"
          >
            <Plus aria-hidden className="size-4" />
            {t('add')}
          </button>
        )}
      </div>
      {extras.length > 0 && (
        <ul className="flex flex-wrap gap-1.5 pt-1 pb-3">
          {extras.map(({ id, name }) => (
            <li key={id} className="flex max-w-full items-center rounded-full bg-blush ps-4 text-sm">
              <span className="truncate">{inLanguage(name, locale)}</span>
              <button
                type="button"
                aria-label={t('remove', { name: inLanguage(name, locale) })}
                onClick={() => remove(id)}
                className="grid size-11 shrink-0 place-items-center rounded-full text-wine hover:bg-sand"
              >
                <X aria-hidden className="size-4" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <AddOnOffers
        services={performedServices(visit, catalog)}
        tickedIds={ticks.tickedIds}
        currency={currency}
        onToggle={ticks.toggle}
      />
      {isAdding && (
        <ServicePicker
          catalog={{ ...catalog, services: addable }}
          category={null}
          currency={currency}
          title={t('add')}
          description={therapist ? t('addHintWith', { name: isolate(therapist.name) }) : t('addHint')}
          onPick={({ id }) => {
            onChange({ ...visit, extraServiceIds: [...visit.extraServiceIds, id] })
            setAdding(false)
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  )
}
