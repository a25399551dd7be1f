import type { Transaction } from '@/lib/platform/db/types'
import { toMills } from '@/lib/platform/money/mills'
import beauty from '@/prisma/starter/beauty.json'
import facial from '@/prisma/starter/facial.json'
import hair from '@/prisma/starter/hair.json'
import laser from '@/prisma/starter/laser.json'

export function starterPicture(slug: string): string {
  return `/art/services/${slug}.svg`
}

export async function seedCatalog(tx: Transaction): Promise<void> {
  for (const [displayOrder, { services, ...category }] of [laser, facial, beauty, hair].entries()) {
    const { id: categoryId } = await tx.category.create({ data: { ...category, displayOrder } })
    for (const { price, ...service } of services) {
      const imageUrl = starterPicture(service.slug)
      await tx.service.create({ data: { ...service, categoryId, imageUrl, priceMills: toMills(price) } })
    }
  }
}
