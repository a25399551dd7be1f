import { useLocale, useTranslations } from 'next-intl'
import { useEffect, useRef, useState } from 'react'
import { showToast } from '@/components/ui/toast'
import { MAX_EXTRA_SERVICES } from '@/lib/bookings/core/constants'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { catalog } from '@/lib/salon/catalog/client'
import type { Service } from '@/lib/salon/catalog/schemas'
import type { DraftChange, Step } from './draft'
import { useBookingLink } from './use-booking-link'

const OPEN_AFTER_CATEGORY_MS = 100
const CLOSE_AFTER_PICK_MS = 300
const SELECTION_TOAST_MS = 2000

interface ServiceChoice {
  isPickerOpen: boolean
  /** With a category, chooses that first. */
  openPicker(category?: string): void
  closePicker(): void
  pick(service: Service): void
}

/** The two ways to a treatment: the picker, and a link that names one. */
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

  function addFurther({ id: serviceId }: Service, slugs: string[]): void {
    const extraServiceIds = [...new Set(slugs)]
      .flatMap((slug) => services.find((each) => each.slug === slug && each.id !== serviceId)?.id ?? [])
      .slice(0, MAX_EXTRA_SERVICES)
    if (extraServiceIds.length > 0)
      change({ type: 'visit', visit: { serviceId, extraServiceIds, therapistId: null } })
  }

  async function followServiceLink(slug: string, further: string[]): Promise<void> {
    // The server also knows a service by the slugs it had before.
    const named =
      services.find((each) => each.slug === slug) ?? (await catalog.service(slug).catch(() => null))
    const service = services.find(({ id }) => id === named?.id)
    if (service) choose(service)
    else showToast({ title: t('unknownService'), variant: 'destructive' })
    if (service) addFurther(service, further)
    setPicker(false)
    goTo(service ? 2 : 1)
  }

  useBookingLink((query) => {
    const [slug, ...further] = query.getAll('service')
    if (slug) return void followServiceLink(slug, further)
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
