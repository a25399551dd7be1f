import type { Transaction } from '@/lib/platform/db/types'
import type { Localized } from '@/lib/platform/i18n/locales'
import { toMills } from '@/lib/platform/money/mills'
import { slugify } from '@/lib/platform/text/slug'
import type { CourseOffer } from '@/lib/salon/catalog/course-offer'
import { offerColumns } from '@/lib/salon/catalog/server/course-offer-columns'
import { serviceColumns } from '@/lib/salon/catalog/server/service-columns'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { SAMPLE_COMBINATIONS, SAMPLE_PRICE_LIST, type SampleName } from '../sample-price-list'
import { SAMPLE_LASERS } from '../sample-team'

function inFour(name: SampleName): Localized {
  const [de = '', en = '', ar = '', tr = ''] = name.split('|')
  return { de, en, ar, tr }
}

function sixForFive(price: number): CourseOffer {
  return { visits: 6, price: 5 * price, minDays: 28, recommendedDays: 42 }
}

/** Adds the sample lines and combinations after the starter catalogue. */
export async function storePriceList(tx: Transaction, salon: Salon, createdAt: Date): Promise<void> {
  const idsByName = new Map<string, number>()
  for (const [index, { slug, name, isLaser, lines }] of SAMPLE_PRICE_LIST.entries()) {
    const displayOrder = salon.categories.length + index
    const category = await tx.category.create({
      data: { slug, name: inFour(name), description: {}, displayOrder, createdAt },
    })
    const mainIds: number[] = []
    for (const [text, price, duration, { isAddOn, heading, ...extras } = {}] of lines) {
      const needsLaser = isLaser && !isAddOn
      const line = {
        ...extras,
        isLine: true,
        name: inFour(text),
        heading: heading && inFour(heading),
        price,
        duration,
      }
      const { id } = await tx.service.create({
        data: {
          ...serviceColumns(salon, {
            ...line,
            course: needsLaser ? sixForFive(price) : null,
            requiresConsultation: needsLaser,
          }),
          slug: `${needsLaser ? SAMPLE_LASERS.slugPrefix : ''}sample-${slugify(line.name.en)}`,
          categoryId: category.id,
          addOnTo: isAddOn ? mainIds : [],
          createdAt,
        },
      })
      if (!isAddOn) mainIds.push(id)
      idsByName.set(line.name.de, id)
    }
  }
  for (const { name, of, price, ...terms } of SAMPLE_COMBINATIONS) {
    const serviceIds = of.flatMap((each) => idsByName.get(each) ?? [])
    await tx.combination.create({
      data: {
        ...terms,
        ...offerColumns(sixForFive(price)),
        name: inFour(name),
        serviceIds,
        priceMills: toMills(price),
        createdAt,
      },
    })
  }
}
