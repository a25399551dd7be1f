import { useLocale, useTranslations } from 'next-intl'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { showToast } from '@/components/ui/toast'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { catalog } from '@/lib/salon/catalog/client'
import { isAddOn } from '@/lib/salon/catalog/price-list'
import type { Service } from '@/lib/salon/catalog/schemas'
import { MAX_LINES } from '@/lib/scheduling/lengths'
import { BOOKING_HASH, bookingQuery } from './booking-hash'
import type { Draft, DraftChange, Step } from './draft'
import { type Ticks, useTicks } from './use-ticks'
import { tidied } from './visit-choices'

const OPEN_AFTER_CATEGORY_MS = 100
const CLOSE_AFTER_PICK_MS = 300
const SELECTION_TOAST_MS = 2000

interface ServiceChoice {
  ticks: Ticks
  isPickerOpen: boolean
  /** Is set while the list is open, in which she ticks several services. */
  list: { category: string | null } | null
  /** Opens the list where lines are to be chosen. Otherwise chooses the category, if given, and opens the picker. */
  openPicker(category?: string): void
  openList(): void
  closePicker(): void
  pick(service: Service): void
}

/** Follows a `#booking?…` link on load and on each change, then resets the fragment so that the link works again. */
function useBookingLink(follow: (query: URLSearchParams) => void): void {
  const followNow = useEffectEvent(follow)
  useEffect(() => {
    function readHash(event?: HashChangeEvent): void {
      // Read the fragment from the event, because the router may reset `location` again before the event fires.
      const { hash } = event ? new URL(event.newURL) : location
      const query = bookingQuery(hash)
      if (!query || hash === BOOKING_HASH) return
      history.replaceState(null, '', BOOKING_HASH)
      followNow(query)
    }
    readHash()
    addEventListener('hashchange', readHash)
    return () => removeEventListener('hashchange', readHash)
  }, [])
}

/** Chooses treatments: the first from the picker, several from the list, or those that a link names. */
export function useServiceChoice(
  draft: Draft,
  services: Service[],
  change: (change: DraftChange) => void,
  goTo: (step: Step) => void,
): ServiceChoice {
  const t = useTranslations('wizard')
  const locale = useLocale()
  const [isPickerOpen, setPickerOpen] = useState(false)
  const [list, setList] = useState<ServiceChoice['list']>(null)
  const ticks = useTicks(draft, services, change)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])

  function setPicker(isOpen: boolean, delay = 0): void {
    clearTimeout(timer.current)
    setList(null)
    if (delay) timer.current = setTimeout(() => setPickerOpen(isOpen), delay)
    else setPickerOpen(isOpen)
  }

  function openList(category = draft.category): void {
    setPicker(false)
    setList({ category })
  }

  function openPicker(category?: string): void {
    const shown = category ?? draft.category
    const isListed = (each: Service): boolean =>
      !shown || each.category === shown || ticks.tickedIds.includes(each.id)
    if (services.some((each) => each.isLine && !isAddOn(each) && isListed(each))) return openList(shown)
    if (category) change({ type: 'category', category })
    setPicker(true, category ? OPEN_AFTER_CATEGORY_MS : 0)
  }

  function choose(service: Service): void {
    change({ type: 'service', service })
    showToast({
      title: t('selected'),
      description: inLanguage(service.name, locale),
      duration: SELECTION_TOAST_MS,
    })
  }

  /** Asks the server about an unknown first slug, since it also knows a service by its former slugs. */
  async function namedServices([first = '', ...others]: string[]): Promise<Service[]> {
    const bySlug = (slug: string): Service | undefined => services.find((each) => each.slug === slug)
    const known = bySlug(first) ?? (await catalog.service(first).catch(() => null))
    const service = services.find(({ id }) => id === known?.id)
    return service ? [...new Set([service, ...others.flatMap((slug) => bySlug(slug) ?? [])])] : []
  }

  async function followServiceLink(query: URLSearchParams): Promise<void> {
    const named = await namedServices(query.getAll('service'))
    const [service, ...extras] = tidied(named).slice(0, MAX_LINES)
    setPicker(false)
    if (!service) {
      showToast(
        named[0]
          ? { title: t('list.needsTreatment') }
          : { title: t('unknownService'), variant: 'destructive' },
      )
      return goTo(1)
    }
    if (query.has('category')) {
      ticks.tick([service, ...extras])
      change({ type: 'step', step: 1 })
      return openList(service.category)
    }
    choose(service)
    const therapistId = Number.parseInt(query.get('therapist') ?? '') || null
    const visit = { serviceId: service.id, extraServiceIds: extras.map(({ id }) => id), therapistId }
    if (extras.length > 0 || therapistId) change({ type: 'visit', visit })
    goTo(2)
  }

  useBookingLink((query) => {
    if (query.get('service')) return void followServiceLink(query)
    if (!query.has('category')) return
    change({ type: 'step', step: 1 })
    openPicker(services.find(({ category }) => category === query.get('category'))?.category)
  })

  return {
    ticks,
    isPickerOpen,
    list,
    openList: () => openList(),
    openPicker,
    closePicker: () => setPicker(false),
    pick(service) {
      choose(service)
      setPicker(false, CLOSE_AFTER_PICK_MS)
    },
  }
}
