import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Prisma, Transaction } from '@/lib/platform/db/types'
import { assertCurrent, fieldError, found } from '@/lib/platform/http/errors'
import { missingLanguages } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { distinct } from '@/lib/platform/lists/distinct'
import { toMills } from '@/lib/platform/money/mills'
import { type CombinationRow, named, type Salon } from '@/lib/salon/settings/server/load-salon'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { MAX_LINES } from '@/lib/scheduling/lengths'
import type { CombinationRecord, CombinationUpdate, NewCombination } from '../combination-schemas'
import { displayedFields } from '../displayed-fields'
import { offerColumns } from './course-offer-columns'
import { serviceNames } from './listed-services'
import { assertNamed, editedName } from './own-name'
import { presentCombination } from './present-catalog'
import { readPrices } from './read-prices'

function toRecord(row: CombinationRow): CombinationRecord {
  const { isActive, version, ownName } = row
  return { ...presentCombination(row), isActive, missingLanguages: missingLanguages(ownName), version }
}

export function combinationRecords({ combinations }: Salon): CombinationRecord[] {
  return combinations.filter(({ archivedAt }) => !archivedAt).map(toRecord)
}

function rowOf({ combinations }: Salon, id: number): CombinationRow {
  return found(combinations.find((row) => row.id === id && !row.archivedAt))
}

function assertSound({ services }: Salon, serviceIds: number[], pick: number | null): void {
  for (const id of serviceIds) {
    const service = services.find((each) => each.id === id && !each.archivedAt)
    if (!service) throw fieldError('serviceIds', phrase('validation.service'))
    if (service.priceKind === 'on-request')
      throw fieldError('serviceIds', phrase('combinations.errors.onRequest'))
  }
  if (serviceIds.length < 2) throw fieldError('serviceIds', phrase('combinations.errors.tooFew'))
  if ((pick ?? 0) > serviceIds.length) throw fieldError('pick', phrase('combinations.errors.pick'))
  if ((pick ?? serviceIds.length) > MAX_LINES) {
    throw fieldError(
      pick ? 'pick' : 'serviceIds',
      phrase('combinations.errors.tooMany', { limit: MAX_LINES }),
    )
  }
}

function columnsOf(
  salon: Salon,
  update: CombinationUpdate,
  row?: CombinationRow,
): Prisma.CombinationCreateInput {
  const before = row && toRecord(row)
  const { serviceIds = [], pick = null, duration, isActive } = { ...before, ...update }
  const typed = typeof update.name === 'string' ? { [salon.settings.locale]: update.name } : update.name
  const name = editedName(row?.ownName ?? {}, typed)
  assertNamed(name)
  // One whose service has been deleted can still be repriced or switched off.
  if (update.serviceIds || update.pick !== undefined) assertSound(salon, distinct(serviceIds), pick)
  const { price, course } = readPrices(update, salon.settings.currency, before)
  return {
    name,
    serviceIds: distinct(serviceIds),
    pick,
    duration,
    isActive,
    priceMills: toMills(price),
    ...offerColumns(course),
  }
}

function logChange(
  tx: Transaction,
  salon: Salon,
  actor: Actor,
  row: CombinationRow,
  { before, after }: Record<'before' | 'after', CombinationRow | undefined>,
): Promise<void> {
  const logged = (version?: CombinationRow): object | undefined => {
    if (!version) return undefined
    const record = toRecord(version)
    return displayedFields(record, { treatments: serviceNames(salon, record.serviceIds) })
  }
  return recordChange(tx, actor, {
    entity: 'combination',
    entityId: row.id,
    label: toRecord(row).name[salon.settings.locale],
    action: !before ? 'created' : after ? 'updated' : 'deleted',
    before: logged(before),
    after: logged(after),
  })
}

export function createCombination(combination: NewCombination, actor: Actor): Promise<CombinationRecord> {
  return writeSalon(actor, async (tx, salon) => {
    const data = { ...columnsOf(salon, combination), createdAt: actor.now }
    const after = named(await tx.combination.create({ data }))
    await logChange(tx, salon, actor, after, { before: undefined, after })
    return toRecord(after)
  })
}

/** Edits a combination. Booked lines keep their shares, so the edit does not change them. */
export async function editCombination(
  tx: Transaction,
  salon: Salon,
  id: number,
  update: CombinationUpdate,
  actor: Actor,
): Promise<CombinationRecord> {
  const before = rowOf(salon, id)
  assertCurrent(before, update.version)
  const data = { ...columnsOf(salon, update, before), version: { increment: 1 } }
  const after = named(await tx.combination.update({ where: { id }, data }))
  await logChange(tx, salon, actor, after, { before, after })
  return toRecord(after)
}

export function updateCombination(
  id: number,
  update: CombinationUpdate,
  actor: Actor,
): Promise<CombinationRecord> {
  return writeSalon(actor, (tx, salon) => editCombination(tx, salon, id, update, actor))
}

export function deleteCombination(id: number, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, salon) => {
    const before = rowOf(salon, id)
    await tx.combination.update({ where: { id }, data: { isActive: false, archivedAt: actor.now } })
    await logChange(tx, salon, actor, before, { before, after: undefined })
  })
}
