import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Prisma, Rows, Transaction } from '@/lib/platform/db/types'
import { assertCurrent, fieldError } from '@/lib/platform/http/errors'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { fold } from '@/lib/platform/text/fold'
import { assertStored } from '@/lib/salon/images/server/assert-stored'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import {
  type CategoryRecord,
  type CategoryUpdate,
  MAX_DISPLAY_ORDER,
  type NewCategory,
} from '../category-schemas'
import { categoryName, FIELD_SUFFIX } from '../category-text'
import { editsBetween } from '../edits'
import { perLanguage } from '../fields'
import { getCategory, toCategoryRecord } from './admin-catalog'
import { freeSlug } from './free-slug'
import { logCatalogChange } from './log-catalog-change'

function toRow(category: NewCategory): Prisma.CategoryCreateManyInput {
  const { slug, imageUrl, displayOrder, isActive } = category
  const name = perLanguage((language) => category[`name${FIELD_SUFFIX[language]}`])
  const description = perLanguage((language) => category[`description${FIELD_SUFFIX[language]}`] ?? null)
  return { slug, name, description, imageUrl, displayOrder, isActive }
}

function assertSlugFree(salon: Salon, slug: string | undefined): void {
  if (salon.categories.some((category) => category.slug === slug))
    throw fieldError('slug', phrase('categories.errors.slugTaken'), 'conflict')
}

async function insertCategory(
  tx: Transaction,
  salon: Salon,
  category: NewCategory,
  actor: Actor,
): Promise<Rows.Category> {
  assertSlugFree(salon, category.slug)
  await assertStored(tx, { imageUrl: category.imageUrl })
  const row = await tx.category.create({ data: { ...toRow(category), createdAt: actor.now } })
  await logCatalogChange(tx, salon, actor, { after: toCategoryRecord(salon, row) })
  return row
}

export function createCategory(category: NewCategory, actor: Actor): Promise<CategoryRecord> {
  return writeSalon(actor, async (tx, salon) =>
    toCategoryRecord(salon, await insertCategory(tx, salon, category, actor)),
  )
}

/** Creates a category in last place, with one name for all languages. */
export function appendCategory(
  tx: Transaction,
  salon: Salon,
  { slug, name }: Record<'slug' | 'name', string>,
  actor: Actor,
): Promise<Rows.Category> {
  const displayOrder = Math.min((salon.categories.at(-1)?.displayOrder ?? -1) + 1, MAX_DISPLAY_ORDER)
  const names = { nameEn: name, nameAr: name, nameDe: name, nameTr: name }
  return insertCategory(tx, salon, { slug, ...names, displayOrder }, actor)
}

/** The category that has this name in any language, or else a new one. */
export function ensureCategory(name: string, actor: Actor): Promise<CategoryRecord> {
  return writeSalon(actor, async (tx, salon) => {
    const { categories } = salon
    const known = categories.find((row) =>
      LOCALES.some((language) => fold(categoryName(row, language)) === fold(name)),
    )
    if (known) return toCategoryRecord(salon, known)
    const slug = await freeSlug(name, 'category', (slug) => categories.some((row) => row.slug === slug))
    return toCategoryRecord(salon, await appendCategory(tx, salon, { slug, name }, actor))
  })
}

export async function editCategory(
  tx: Transaction,
  salon: Salon,
  id: number,
  update: CategoryUpdate,
  actor: Actor,
): Promise<CategoryRecord> {
  const before = getCategory(salon, id)
  assertCurrent(before, update.version)
  const edits: CategoryUpdate = editsBetween(before, update)
  if (Object.keys(edits).length === 0) return before
  assertSlugFree(salon, edits.slug)
  await assertStored(tx, { imageUrl: edits.imageUrl })

  const data = { ...toRow({ ...before, ...edits }), version: { increment: 1 } }
  const after = toCategoryRecord(salon, await tx.category.update({ where: { id }, data }))
  await logCatalogChange(tx, salon, actor, { before, after })
  return after
}

export function updateCategory(id: number, update: CategoryUpdate, actor: Actor): Promise<CategoryRecord> {
  return writeSalon(actor, (tx, salon) => editCategory(tx, salon, id, update, actor))
}
