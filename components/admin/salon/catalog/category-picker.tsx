'use client'

import { clsx } from 'clsx'
import { ChevronsUpDown } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { Popover } from 'radix-ui'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { useController, useFormContext, useWatch } from 'react-hook-form'
import { Field, useFieldControl } from '@/components/ui/field'
import { CONTROL_CLASS } from '@/components/ui/input'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { type CategoryChoice, CategoryOptions } from './category-options'
import type { ServiceFormValues } from './service-form'

function Trigger({ children, ...props }: ComponentProps<'button'>): ReactNode {
  return (
    <Popover.Trigger
      role="combobox"
      className={clsx(CONTROL_CLASS, 'flex items-center justify-between gap-2 text-start')}
      {...useFieldControl()}
      {...props}
    >
      {children}
      <ChevronsUpDown aria-hidden className="size-4 shrink-0 text-muted" />
    </Popover.Trigger>
  )
}

/** A category that is created here exists only in the form until the service is saved. */
export function CategoryPicker({ categories }: { categories: CategoryRecord[] }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const [isOpen, setOpen] = useState(false)
  const { setValue, control } = useFormContext<ServiceFormValues>()
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController({ control, name: 'category' })
  const newName = useWatch({ control, name: 'newCategoryName' })
  const chosen = categories.find(({ slug }) => slug === value)
  const label = t('catalog.fields.category')

  function choose({ slug, id, name }: CategoryChoice): void {
    setValue('groupId', id ?? null)
    setValue('newCategoryName', name ?? '')
    onChange(slug)
    setOpen(false)
  }

  return (
    <Field
      label={label}
      error={fieldState.error?.message}
      hint={newName && t('services.picker.newHint')}
      required
    >
      {/* The popover is modal, or the dialog's scroll lock would keep its list from scrolling. */}
      <Popover.Root modal open={isOpen} onOpenChange={setOpen}>
        <Trigger ref={ref}>
          <bdi className={clsx('truncate', !value && 'text-muted')}>
            {chosen ? categoryName(chosen, locale) : newName || value || t('services.picker.choose')}
          </bdi>
        </Trigger>
        <Popover.Portal>
          <Popover.Content
            aria-label={label}
            sideOffset={4}
            collisionPadding={8}
            className="z-50 flex max-h-(--radix-popover-content-available-height) w-(--radix-popover-trigger-width) rounded-control border bg-paper shadow-float"
          >
            <CategoryOptions categories={categories} chosenSlug={value} onChoose={choose} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </Field>
  )
}
