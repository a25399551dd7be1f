import type { Rows } from '@/lib/platform/db/types'
import type { Localized, PartlyLocalized } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import type { Category, Service } from '../schemas'
import { offerOf } from './course-offer-columns'

function optionalTexts(stored: unknown): Service['longDescription'] {
  const { en = null, ar = null, de = null, tr = null } = stored as PartlyLocalized
  return { en, ar, de, tr }
}

export function presentService(row: Rows.Service, category: Rows.Category): Service {
  return {
    id: row.id,
    slug: row.slug ?? '',
    category: category.slug,
    groupId: category.id,
    name: row.name as Localized,
    description: row.description as Localized,
    longDescription: optionalTexts(row.longDescription),
    benefits: row.benefits as Localized[],
    includes: row.includes as Localized[],
    preparation: optionalTexts(row.preparation),
    duration: row.duration,
    cleanupMinutes: row.cleanupMinutes,
    price: fromMills(row.priceMills),
    course: offerOf(row),
    imageUrl: row.imageUrl,
    imageLarge: row.imageLarge,
    requiresConsultation: row.requiresConsultation,
    isActive: row.isActive,
    createdAt: row.createdAt.toISOString(),
  }
}

export function presentCategory(row: Rows.Category): Category {
  const name = row.name as Localized
  const description = row.description as PartlyLocalized
  return {
    id: row.id,
    slug: row.slug,
    nameEn: name.en,
    nameAr: name.ar,
    nameDe: name.de,
    nameTr: name.tr,
    descriptionEn: description.en ?? null,
    descriptionAr: description.ar ?? null,
    descriptionDe: description.de ?? null,
    descriptionTr: description.tr ?? null,
    imageUrl: row.imageUrl,
    displayOrder: row.displayOrder,
    isActive: row.isActive,
    createdAt: row.createdAt.toISOString(),
  }
}
