'use client'

import { clsx } from 'clsx'
import { Command } from 'cmdk'
import { Check, Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { Badge } from '@/components/ui/badge'
import { CONTROL_CLASS } from '@/components/ui/input'
import { isolate } from '@/lib/platform/i18n/format'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { cleanLine } from '@/lib/platform/text/clean'
import { matchesSearch } from '@/lib/platform/text/search'
import { slugify } from '@/lib/platform/text/slug'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import { MAX_NAME_LENGTH } from '@/lib/salon/catalog/fields'

const ITEM =
  'flex min-h-11 cursor-pointer items-center gap-2 rounded-control px-3 text-sm data-[selected=true]:bg-blush data-[selected=true]:text-wine [&_svg]:size-4 [&_svg]:shrink-0'

/** An existing category has an `id`, a new one a `name`. */
export interface CategoryChoice {
  slug: string
  id?: number
  name?: string
}

interface CategoryOptionsProps {
  categories: CategoryRecord[]
  chosenSlug: string
  onChoose(choice: CategoryChoice): void
}

function namesOf(category: CategoryRecord): string[] {
  return [category.slug, ...LOCALES.map((language) => categoryName(category, language))]
}

export function CategoryOptions({ categories, chosenSlug, onChoose }: CategoryOptionsProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const [search, setSearch] = useState('')
  const typed = { name: cleanLine(search), slug: slugify(search) }
  const same = categories.find((category) => namesOf(category).some((name) => slugify(name) === typed.slug))
  const matches = categories.filter(
    (category) => category === same || matchesSearch(search, ...namesOf(category)),
  )
  const canCreate = typed.slug.length >= 2 && !same

  return (
    <Command
      label={t('services.picker.search')}
      shouldFilter={false}
      loop
      className="flex w-full flex-col gap-1.5 p-1.5"
    >
      <Command.Input
        value={search}
        onValueChange={setSearch}
        maxLength={MAX_NAME_LENGTH}
        placeholder={t('services.picker.search')}
        className={CONTROL_CLASS}
      />
      {matches.length === 0 && (
        <p role="status" className="px-3 py-2 text-sm text-muted">
          {t(categories.length > 0 ? 'categories.noMatch' : 'services.picker.none')}
        </p>
      )}
      <Command.List label={t('categories.title')} className="max-h-75 min-h-0 overflow-y-auto">
        {matches.map((category) => (
          <Command.Item
            key={category.id}
            value={category.slug}
            onSelect={() => onChoose({ slug: category.slug, id: category.id })}
            className={ITEM}
          >
            <Check aria-hidden className={clsx(category.slug !== chosenSlug && 'invisible')} />
            <bdi>{categoryName(category, locale)}</bdi>
            {!category.isActive && <Badge>{t('catalog.inactive')}</Badge>}
          </Command.Item>
        ))}
        {canCreate && (
          <Command.Item value="+" onSelect={() => onChoose(typed)} className={clsx(ITEM, 'font-semibold')}>
            <Plus aria-hidden />
            {t('services.picker.create', { name: isolate(typed.name) })}
          </Command.Item>
        )}
      </Command.List>
    </Command>
  )
}
