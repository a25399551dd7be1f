'use client'

import { clsx } from 'clsx'
import { Search, X } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useRef } from 'react'
import { Button } from '@/components/ui/button'
import { Input } from '@/components/ui/input'
import { useDraft } from './use-draft'

interface SearchBoxProps {
  /** Says what can be searched for. It is also the placeholder. */
  label: string
  value: string
  onChange(value: string): void
  className?: string
}

export function SearchBox({ label, value, onChange, className }: SearchBoxProps): ReactNode {
  const t = useTranslations('admin')
  const input = useRef<HTMLInputElement>(null)
  const [draft, setDraft] = useDraft(value, onChange)

  function clear(): void {
    setDraft('')
    input.current?.focus()
  }

  return (
    <div role="search" className={clsx('relative', className)}>
      <Search
        aria-hidden
        className="pointer-events-none absolute inset-y-0 start-3.5 my-auto size-4 text-muted"
      />
      <Input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        autoComplete="off"
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        // The text sets its own direction, or the digit groups of a phone number would swap places in Arabic.
        className={clsx(
          'ps-10 [&::-webkit-search-cancel-button]:hidden',
          draft && 'pe-11 [unicode-bidi:plaintext]',
        )}
      />
      {draft && (
        <Button
          variant="ghost"
          size="icon"
          aria-label={t('clearSearch')}
          onClick={clear}
          className="absolute inset-y-0 end-0 my-auto"
        >
          <X aria-hidden />
        </Button>
      )}
    </div>
  )
}
