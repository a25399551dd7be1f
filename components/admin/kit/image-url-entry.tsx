'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { showToast } from '@/components/ui/toast'
import { cleanLine } from '@/lib/platform/text/clean'
import { isImageUrl } from '@/lib/salon/images/paths'

interface ImageUrlEntryProps {
  onChange(url: string): void
  onDone(): void
}

export function ImageUrlEntry({ onChange, onDone }: ImageUrlEntryProps): ReactNode {
  const t = useTranslations('images')
  const [text, setText] = useState('')
  const url = cleanLine(text)

  function apply(): void {
    if (!isImageUrl(url)) return showToast({ title: t('invalidUrl'), variant: 'destructive' })
    onChange(url)
    onDone()
  }

  return (
    <div className="flex items-end gap-2">
      <Field label={t('url')} className="grow">
        <Input
          type="url"
          autoFocus
          placeholder="https://"
          value={text}
          onChange={(event) => setText(event.target.value)}
          // Apply a typed URL when the field is left, or saving the form would lose it.
          onBlur={() => isImageUrl(url) && onChange(url)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return
            event.preventDefault()
            apply()
          }}
        />
      </Field>
      <Button variant="secondary" size="sm" onClick={apply}>
        {t('apply')}
      </Button>
    </div>
  )
}
