import { useLocale, useTranslations } from 'next-intl'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { showToast } from '@/components/ui/toast'
import { MAX_EXTRA_SERVICES } from '@/lib/bookings/core/constants'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { catalog } from '@/lib/salon/catalog/client'
import type { Service } from '@/lib/salon/catalog/schemas'
import { BOOKING_HASH, bookingQuery } from './booking-hash'
import type { DraftChange, Step } from './draft'

const OPEN_AFTER_CATEGORY_MS = 100
const CLOSE_AFTER_PICK_MS = 300
const SELECTION_TOAST_MS = 2000

interface ServiceChoice {
  isPickerOpen: boolean
  /** Opens the picker, and first chooses the category if one is given. */
  openPicker(category?: string): void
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

/** Chooses the first treatment, from the picker or from a link that names it. */
export function useServiceChoice(
  services: Service[],
  change: (change: DraftChange) => void,
  goTo: (step: Step) => void,
): ServiceChoice {
  const t = useTranslations('wizard')
  const locale = useLocale()
  const [isPickerOpen, setPickerOpen] = useState(false)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])

  function setPicker(isOpen: boolean, delay = 0): void {
    clearTimeout(timer.current)
    if (delay) timer.current = setTimeout(() => setPickerOpen(isOpen), delay)
    else setPickerOpen(isOpen)
  }

  function openPicker(category?: string): void {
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

  function addRest({ id: serviceId }: Service, query: URLSearchParams): void {
    const therapistId = Number.parseInt(query.get('therapist') ?? '') || null
    const extraServiceIds = [...new Set(query.getAll('service').slice(1))]
      .flatMap((slug) => services.find((each) => each.slug === slug && each.id !== serviceId)?.id ?? [])
      .slice(0, MAX_EXTRA_SERVICES)
    if (extraServiceIds.length > 0 || therapistId)
      change({ type: 'visit', visit: { serviceId, extraServiceIds, therapistId } })
  }

  async function followServiceLink(slug: string, query: URLSearchParams): Promise<void> {
    // Ask the server about an unknown slug, since it also knows a service by its former slugs.
    const named =
      services.find((each) => each.slug === slug) ?? (await catalog.service(slug).catch(() => null))
    const service = services.find(({ id }) => id === named?.id)
    if (service) choose(service)
    else showToast({ title: t('unknownService'), variant: 'destructive' })
    if (service) addRest(service, query)
    setPicker(false)
    goTo(service ? 2 : 1)
  }

  useBookingLink((query) => {
    const slug = query.get('service')
    if (slug) return void followServiceLink(slug, query)
    if (!query.has('category')) return
    change({ type: 'step', step: 1 })
    openPicker(services.find(({ category }) => category === query.get('category'))?.category)
  })

  return {
    isPickerOpen,
    openPicker,
    closePicker: () => setPicker(false),
    pick(service) {
      choose(service)
      setPicker(false, CLOSE_AFTER_PICK_MS)
    },
  }
}
