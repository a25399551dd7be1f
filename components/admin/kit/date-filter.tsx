'use client'

import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Input } from '@/components/ui/input'
import { useSalonFacts } from './data/salon-facts'
import { useDraft } from './use-draft'

/** Filters a list by one day. An empty value stands for all days. */
export function DateFilter({ value, onChange }: { value: string; onChange(date: string): void }): ReactNode {
  const t = useTranslations()
  const { today } = useSalonFacts()
  const [draft, setDraft] = useDraft(value, onChange)
  return (
    <div className="flex gap-2">
      <div className="relative min-w-0 grow md:w-44">
        {' '}
        <Input
          type="date"
          aria-label={t('common.date')}
          max="2199-12-31"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          className={clsx('peer', !draft && 'not-focus-within:text-transparent')}
        />
        {/* Show our own placeholder, since an empty date input is blank or in the device's language. */}
        {!draft && (
          <span
            aria-hidden
            className="pointer-events-none absolute inset-y-0 start-3.5 flex items-center text-muted peer-focus-within:hidden rtl:start-11"
          >
            {t('admin.chooseDay')}
          </span>
        )}
      </div>
      <Button
        variant="secondary"
        size="sm"
        className="min-w-28 shrink-0"
        onClick={() => onChange(value ? '' : today())}
      >
        {t(value ? 'admin.allDays' : 'admin.today')}
      </Button>
    </div>
  )
}
