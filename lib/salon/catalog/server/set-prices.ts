import type { Actor } from '@/lib/platform/audit/server/record-change'
import { AppError, assertCurrent, fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { toMills } from '@/lib/platform/money/mills'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import type { NewPrices } from '../list-schemas'
import { serviceRecords } from './admin-catalog'
import { combinationRecords, editCombination } from './combinations'
import { offerColumns } from './course-offer-columns'
import { patchService } from './patch-service'
import { type Prices, readPrices } from './read-prices'

/** Sets many prices, all or none. It takes amounts rather than a percentage, so that it saves what the preview showed. */
export function setPrices({ services, combinations }: NewPrices, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, salon) => {
    function read<Item extends Prices & { id: number; version: number }>(
      records: Item[],
      { id, version, price, coursePrice }: NewPrices['services'][number],
    ): [Item, Prices] {
      const before = records.find((record) => record.id === id)
      if (!before) throw new AppError('stale')
      assertCurrent(before, version)
      const course = coursePrice === undefined ? undefined : { price: coursePrice }
      if (course && !before.course) throw fieldError('coursePrice', phrase('validation.invalid'))
      return [before, readPrices({ price, course }, salon.settings.currency, before)]
    }

    for (const item of services) {
      const [before, { price, course }] = read(serviceRecords(salon), item)
      const priceMills = before.priceKind === 'on-request' ? 0 : toMills(price)
      await patchService(tx, salon, before, { priceMills, ...offerColumns(course) }, actor)
    }
    const stored = combinationRecords(salon)
    for (const item of combinations) await editCombination(tx, salon, item.id, read(stored, item)[1], actor)
  })
}
