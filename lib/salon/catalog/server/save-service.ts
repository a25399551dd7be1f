import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Prisma, Rows, Transaction } from '@/lib/platform/db/types'
import { assertCurrent, fieldError, found } from '@/lib/platform/http/errors'
import type { PartlyLocalized } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { toMills } from '@/lib/platform/money/mills'
import { assertStored } from '@/lib/salon/images/server/assert-stored'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { MAX_DISPLAY_ORDER } from '../category-schemas'
import { editsBetween } from '../edits'
import { MAX_NAME_LENGTH } from '../fields'
import { fitsInADay, type NewService, type ServiceRecord, type ServiceUpdate } from '../service-schemas'
import { getService, toServiceRecord } from './admin-catalog'
import { offerColumns } from './course-offer-columns'
import { logCatalogChange } from './log-catalog-change'
import { type Prices, readPrices } from './read-prices'
import { insertCategory } from './save-category'

type CategoryChoice = Pick<ServiceUpdate, 'category' | 'groupId' | 'newCategoryName'>

function nameFromSlug(slug: string): string {
  return slug.charAt(0).toUpperCase() + slug.slice(1, MAX_NAME_LENGTH).replaceAll('-', ' ')
}

/** The category that a service names by id or slug. An unknown slug without an id creates one, in last place. */
async function resolveCategory(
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

function toRow(service: NewService & Prices): Prisma.ServiceCreateManyInput {
  const { slug, name, description, duration, cleanupMinutes = 0, imageUrl, imageLarge } = service
  if (!fitsInADay({ duration, cleanupMinutes }))
    throw fieldError('duration', phrase('services.errors.tooLong'))
  return {
    slug,
    name,
    description,
    longDescription: service.longDescription ?? {},
    preparation: service.preparation ?? {},
    benefits: service.benefits ?? [],
    includes: service.includes ?? [],
    duration,
    cleanupMinutes,
    priceMills: toMills(service.price),
    ...offerColumns(service.course),
    imageUrl,
    imageLarge,
    requiresConsultation: service.requiresConsultation,
    isActive: service.isActive,
  }
}

/** Refuses a slug that a service has. A former slug is free to be taken, and then stops redirecting. */
async function claimSlug(tx: Transaction, salon: Salon, slug: string): Promise<void> {
  if (salon.services.some((service) => service.slug === slug))
    throw fieldError('slug', phrase('services.errors.slugTaken'), 'conflict')
  await tx.formerSlug.deleteMany({ where: { slug } })
}

export function createService(service: NewService, actor: Actor): Promise<ServiceRecord> {
  return writeSalon(actor, async (tx, salon) => {
    await claimSlug(tx, salon, service.slug)
    await assertStored(tx, { imageUrl: service.imageUrl, imageLarge: service.imageLarge })
    const category = await resolveCategory(tx, salon, service, actor)
    const data = {
      ...toRow({ ...service, ...readPrices(service, salon.settings.currency) }),
      categoryId: category.id,
      createdAt: actor.now,
    }
    const after = toServiceRecord(await tx.service.create({ data }), category)
    await logCatalogChange(tx, salon, actor, { after })
    return after
  })
}

function merged(before: ServiceRecord, update: ServiceUpdate, salon: Salon): NewService & Prices {
  const optionalText = (field: 'longDescription' | 'preparation'): PartlyLocalized | null =>
    update[field] === null ? null : { ...before[field], ...update[field] }
  return {
    ...before,
    ...update,
    name: { ...before.name, ...update.name },
    description: { ...before.description, ...update.description },
    ...readPrices(update, salon.settings.currency, before),
    longDescription: optionalText('longDescription'),
    preparation: optionalText('preparation'),
  }
}

/** Edits a service. Booked lines keep their own name, price and length, so the edit does not change them. */
export function updateService(id: number, update: ServiceUpdate, actor: Actor): Promise<ServiceRecord> {
  return writeSalon(actor, async (tx, salon) => {
    const before = getService(salon, id)
    assertCurrent(before, update.version)
    // Use only what changed. A record sent back whole has both `category` and `groupId`, and the changed one counts.
    const service = merged(before, update, salon)
    const edits = editsBetween(before, { ...update, price: service.price, course: service.course })
    if (Object.keys(edits).length === 0 && !before.hasStandIns) return before

    if (edits.slug) {
      await claimSlug(tx, salon, edits.slug)
      await tx.formerSlug.create({ data: { slug: before.slug, serviceId: id } })
    }
    await assertStored(tx, { imageUrl: edits.imageUrl, imageLarge: edits.imageLarge })
    const category =
      edits.category || edits.groupId
        ? await resolveCategory(tx, salon, edits, actor)
        : found(salon.categories.find((each) => each.id === before.groupId))

    const data = {
      ...toRow(service),
      categoryId: category.id,
      hasStandIns: false,
      version: { increment: 1 },
    }
    const after = toServiceRecord(await tx.service.update({ where: { id }, data }), category)
    await logCatalogChange(tx, salon, actor, { before, after })
    return after
  })
}
