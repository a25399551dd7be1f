'use client'

import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useEffect, useId, useState, useSyncExternalStore } from 'react'
import { translatePhrase } from '@/lib/platform/i18n/phrase'
import type { PhoneReading } from '@/lib/platform/text/read-phone'
import { useFieldControl } from './field'
import { Input } from './input'
import { Ltr } from './ltr'
import { usePhoneRegion } from './phone-region'

/** A number is incomplete while it is typed, so a fault is mentioned only after this pause. */
const PAUSE_MS = 1500

function onAnyInput(notify: () => void): () => void {
  window.addEventListener('input', notify)
  return () => window.removeEventListener('input', notify)
}

/** The text in a field. It is read from the element, since forms also fill that without any event. */
function useTyped(id: string): string {
  const read = (): string => (document.getElementById(id) as HTMLInputElement | null)?.value.trim() ?? ''
  return useSyncExternalStore(onAnyInput, read, () => '')
}

/** Reads the text as the server will. The reader is too large for a page's first script, so it loads on demand. */
function useReading(typed: string): PhoneReading | undefined {
  const region = usePhoneRegion()
  const [reading, setReading] = useState<PhoneReading>()
  useEffect(() => {
    if (!typed) return
    let isCurrent = true
    const show = (next?: PhoneReading): unknown => isCurrent && setReading(next)
    import('@/lib/platform/text/read-phone').then(
      ({ readPhone }) => {
        const next = readPhone(typed, region)
        show(next.number ? next : undefined)
        if (!next.number) setTimeout(show, PAUSE_MS, next)
      },
      // Without the reader the field still works, since the server reads the number too.
      () => show(),
    )
    return () => void (isCurrent = false)
  }, [typed, region])
  return typed ? reading : undefined
}

/** The control of a `Field` for a phone number. It shows the number as it is understood, with its country. */
export function PhoneInput(props: ComponentProps<'input'>): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { id = '', 'aria-describedby': describedBy, 'aria-invalid': hasError } = useFieldControl()
  const readingId = useId()
  const reading = useReading(useTyped(id))

  return (
    <>
      <Input {...props} type="tel" aria-describedby={clsx(describedBy, readingId)} />
      <p id={readingId} aria-live="polite" className="text-sm text-muted empty:-mt-1.5">
        {reading?.number !== undefined && (
          <>
            <Ltr className="font-semibold whitespace-nowrap text-ink">{reading.formatted}</Ltr>
            {reading.country && ` · ${new Intl.DisplayNames(locale, { type: 'region' }).of(reading.country)}`}
          </>
        )}
        {reading && reading.number === undefined && !hasError && (
          <span className="text-warning">{translatePhrase(t, reading.fault)}</span>
        )}
      </p>
    </>
  )
}
