import type { Prisma, Reader, Transaction } from '@/lib/platform/db/types'
import { translatorFor } from '@/lib/platform/i18n/load-messages'
import { type Locale, LOCALES, type Localized } from '@/lib/platform/i18n/locales'
import { MAX_DISPLAY_ORDER } from '@/lib/salon/catalog/category-schemas'
import { perLanguage } from '@/lib/salon/catalog/fields'
import { offerColumns } from '@/lib/salon/catalog/server/course-offer-columns'
import { listSamples } from '@/lib/salon/catalog/server/samples'
import { lastPlaceIn } from '@/lib/salon/catalog/server/save-service'
import { uploadId } from '@/lib/salon/images/paths'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { renewRevision } from '@/lib/salon/settings/server/write-salon'
import { FIRST_VERSION, recogniseRows } from '@/lib/transfer/undo/server/ledger'
import { inBatches, type Run } from './batches'
import { linkAddOns } from './link-add-ons'
import { CataloguePlan, type PlannedCategory, rowKey } from './understand/catalogue-plan'
import { makeOffers } from './understand/price-list'
import { type Context, remark } from './understand/row-reader'
import { type ServiceDraft, serviceDrafts } from './understand/service-drafts'
import { withStandIns } from './understand/stand-ins'

const BATCH_SIZE = 50

async function standInText(key: 'description' | 'category'): Promise<Localized> {
  const texts = new Map<Locale, string>()
  for (const language of LOCALES)
    texts.set(language, (await translatorFor(language))(`import.standIns.${key}`))
  return perLanguage((language) => texts.get(language) ?? '')
}

/** Drops the addresses of uploaded pictures that this salon does not have, as in another salon's export. */
async function dropMissingPictures(db: Reader, draft: ServiceDraft): Promise<void> {
  for (const field of ['imageUrl', 'imageLarge'] as const) {
    const id = uploadId(draft[field])
    if (!id || (await db.image.count({ where: { id } })) > 0) continue
    draft[field] = undefined
    draft.report.warnings.push(remark('noPicture'))
  }
}

async function storeCategory(tx: Transaction, run: Run, { slug, name }: PlannedCategory): Promise<number> {
  const last = (await tx.category.aggregate({ _max: { displayOrder: true } }))._max.displayOrder ?? -1
  const displayOrder = Math.min(last + 1, MAX_DISPLAY_ORDER)
  const { id } = await tx.category.create({
    data: { slug, name, description: {}, displayOrder, createdAt: run.actor.now },
  })
  await run.ledger.note(tx, 'category', [{ recordId: id, stamp: FIRST_VERSION }])
  return id
}

function columnsOf(
  draft: ServiceDraft,
): Omit<Prisma.ServiceCreateManyInput, keyof ReturnType<typeof withStandIns>> {
  const {
    isLine,
    heading,
    benefits,
    includes,
    imageLarge,
    isActive,
    isBookableOnline,
    requiresConsultation,
  } = draft
  const { priceMills, priceKind, duration, cleanupMinutes, processingAfter, processingMinutes, course } =
    draft
  return {
    ...{ isLine, heading, benefits, includes, imageLarge, isActive, isBookableOnline, requiresConsultation },
    ...{ priceMills, priceKind, duration, cleanupMinutes, processingAfter, processingMinutes },
    ...offerColumns(course),
  }
}

async function storeCombination(
  tx: Transaction,
  run: Run,
  draft: ServiceDraft,
  serviceIds: number[],
): Promise<void> {
  const { name, priceMills, duration, isActive, course } = draft
  const { id: recordId } = await tx.combination.create({
    data: {
      name,
      serviceIds,
      priceMills,
      duration,
      isActive,
      ...offerColumns(course),
      createdAt: run.actor.now,
    },
  })
  await run.ledger.note(tx, 'combination', [
    { key: rowKey('combination', draft), recordId, stamp: FIRST_VERSION },
  ])
}

/** Imports the services that the catalogue lacks, and leaves the others as they are. */
export async function importServices(run: Run, context: Context): Promise<void> {
  const { drafts, rows } = await serviceDrafts(context)
  run.questions.push(...makeOffers(drafts, context))
  const { locale } = context.settings
  const { now } = run.actor
  const [sentence, uncategorised] = [await standInText('description'), await standInText('category')]
  const keys = drafts.flatMap((draft) => [rowKey('service', draft), rowKey('combination', draft)])
  const sampleIds = await listSamples()
  const addOns = new Map<number, ServiceDraft>()
  const serviceIds = new Map<ServiceDraft, number>()
  let plan: CataloguePlan | undefined

  async function importService(draft: ServiceDraft, plan: CataloguePlan, tx?: Transaction): Promise<void> {
    const { report } = draft
    const isAddOn = draft.isAddOn || draft.addOnTo.length > 0
    if (isAddOn && !plan.hasMainFor(draft)) {
      draft.isActive = false
      report.warnings.push(remark('loneAddOn'))
    } else if (draft.isAddOn) report.reasons.push(remark('addOn'))
    const texts = withStandIns(draft, locale, sentence)
    const slug = (report.values.slug = plan.slugFor(draft))
    const category = plan.categoryFor(draft)
    if (texts.hasStandIns) report.warnings.push(remark('standIns'))
    if (!tx) return

    category.id ??= await storeCategory(tx, run, category)
    await tx.formerSlug.deleteMany({ where: { slug } })
    const { id } = await tx.service.create({
      data: {
        ...columnsOf(draft),
        ...texts,
        aftercare: perLanguage((language) => draft.aftercare[language] || null),
        slug,
        categoryId: category.id,
        displayOrder: await lastPlaceIn(tx, category.id),
        createdAt: now,
      },
      select: { id: true },
    })
    await run.ledger.note(tx, 'service', [
      { key: rowKey('service', draft), recordId: id, stamp: FIRST_VERSION },
    ])
    serviceIds.set(draft, id)
    if (isAddOn) addOns.set(id, draft)
  }

  async function importBatch(batch: ServiceDraft[], db: Reader, tx?: Transaction): Promise<void> {
    // Plan afresh for each batch that writes, since someone may have edited the catalogue in between.
    if (tx || !plan)
      plan = new CataloguePlan(
        await loadSalon(db),
        drafts,
        uncategorised,
        await recogniseRows(db, keys),
        sampleIds,
      )
    const before = run.tally.created
    for (const draft of batch) {
      const known = plan.reportMatch(draft)
      if (known && 'slug' in known) serviceIds.set(draft, known.id)
      if (known) continue
      run.tally.created++
      await dropMissingPictures(db, draft)
      if (!draft.parts) await importService(draft, plan, tx)
      else if (tx)
        await storeCombination(
          tx,
          run,
          draft,
          draft.parts.flatMap((part) => serviceIds.get(part) ?? []),
        )
    }
    if (tx) await linkAddOns(tx, addOns)
    if (tx && run.tally.created > before) await renewRevision(tx)
  }

  // Combinations come last, when their services have ids.
  const items = [...drafts.filter(({ parts }) => !parts), ...drafts.filter(({ parts }) => parts)]
  await inBatches(run, { items, draftOf: (draft) => draft, importBatch, size: BATCH_SIZE })
  for (const row of rows) run.rows.add(row)
}
