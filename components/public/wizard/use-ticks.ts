import { useLocale, useTranslations } from 'next-intl'
import { showToast } from '@/components/ui/toast'
import { isolate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import { MAX_LINES } from '@/lib/scheduling/lengths'
import type { Draft, DraftChange } from './draft'
import { chosenIds, tidied, withTicked } from './visit-choices'

export interface Ticks {
  tickedIds: number[]
  /** Adds these services to those that are ticked. */
  tick(services: Service[]): void
  /** Unticks these services if all are ticked, and otherwise ticks them. */
  toggle(...services: Service[]): void
}

/** Gives a function that names the add-ons, if any, that have left a choice along with their treatment. */
export function useDroppedNotice(): (wanted: Service[], kept: Service[]) => void {
  const t = useTranslations('wizard.list')
  const locale = useLocale()
  return (wanted, kept) => {
    const dropped = wanted.filter((each) => !kept.includes(each))
    const names = dropped.map(({ name }) => isolate(inLanguage(name, locale))).join(' · ')
    if (names) showToast({ title: t('dropped', { names }), description: t('needsTreatment') })
  }
}

/** Ticks and unticks the services of the draft's visit, and says when one does not fit or an add-on drops. */
export function useTicks(draft: Draft, services: Service[], change: (change: DraftChange) => void): Ticks {
  const t = useTranslations('wizard.list')
  const tellDropped = useDroppedNotice()
  const ticked = chosenIds(draft).flatMap((id) => services.find((each) => each.id === id) ?? [])

  function choose(wanted: Service[]): void {
    const kept = tidied(wanted)
    if (kept.length > MAX_LINES) return showToast({ title: t('full', { limit: MAX_LINES }) })
    tellDropped(wanted, kept)
    change({ type: 'services', services: kept })
  }

  const tick = (added: Service[]): void => choose(added.reduce(withTicked, ticked))
  return {
    tickedIds: ticked.map(({ id }) => id),
    tick,
    toggle: (...toggled) =>
      toggled.every((each) => ticked.includes(each))
        ? choose(ticked.filter((each) => !toggled.includes(each)))
        : tick(toggled),
  }
}
