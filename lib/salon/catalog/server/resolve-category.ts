import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { MAX_DISPLAY_ORDER } from '../category-schemas'
import { MAX_NAME_LENGTH } from '../fields'
import type { ServiceUpdate } from '../service-schemas'
import { insertCategory } from './save-category'

type CategoryChoice = Pick<ServiceUpdate, 'category' | 'groupId' | 'newCategoryName'>

function nameFromSlug(slug: string): string {
  return slug.charAt(0).toUpperCase() + slug.slice(1, MAX_NAME_LENGTH).replaceAll('-', ' ')
}

/** The category that a service names by id or slug. An unknown slug without an id creates one, in last place. */
export async function resolveCategory(
  tx: Transaction,
  salon: Salon,
  { category: slug, groupId, newCategoryName }: CategoryChoice,
  actor: Actor,
): Promise<Rows.Category> {
  const bySlug = salon.categories.find((category) => category.slug === slug)
  if (groupId) {
    const byId = salon.categories.find(({ id }) => id === groupId)
    if (!byId) throw fieldError('category', phrase('services.errors.categoryGone'))
    if (bySlug && bySlug !== byId) throw fieldError('category', phrase('services.errors.twoCategories'))
    return byId
  }
  if (bySlug) return bySlug
  if (!slug) throw fieldError('category', phrase('services.errors.category'))
  if (slug.length < 2) throw fieldError('category', phrase('catalog.errors.slugShort'))

  const name = newCategoryName ?? nameFromSlug(slug)
  const displayOrder = Math.min((salon.categories.at(-1)?.displayOrder ?? -1) + 1, MAX_DISPLAY_ORDER)
  const names = { nameEn: name, nameAr: name, nameDe: name, nameTr: name }
  return insertCategory(tx, salon, { slug, ...names, displayOrder }, actor)
}
