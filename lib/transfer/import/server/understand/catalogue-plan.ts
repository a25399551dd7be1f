import type { Locale, Localized } from '@/lib/platform/i18n/locales'
import { groupBy } from '@/lib/platform/lists/group-by'
import { fold } from '@/lib/platform/text/fold'
import { slugify } from '@/lib/platform/text/slug'
import type { CombinationRow, Salon, ServiceRow } from '@/lib/salon/settings/server/load-salon'
import type { Recognised } from '@/lib/transfer/undo/server/ledger'
import { digest } from './digest'
import { pairUp } from './pair-up'
import { remark } from './row-reader'
import { anyText, type ServiceDraft } from './service-drafts'
import { inAllLanguages } from './stand-ins'

const MAX_STEM_LENGTH = 190

export interface PlannedCategory {
  /** The id is missing until the record is stored. */
  id?: number
  slug: string
  name: Localized
}

export function foldedNames(name: unknown): string[] {
  return Object.values(name as Localized)
    .filter(Boolean)
    .map(fold)
}

function freeSlug(wanted: string, fallback: string, taken: Set<string | null>): string {
  const stem = wanted.length < 2 ? fallback : wanted
  let slug = stem
  for (let number = 2; taken.has(slug); number++) slug = `${stem.slice(0, MAX_STEM_LENGTH)}-${number}`
  taken.add(slug)
  return slug
}

/** The key by which a row is recognised again after its service or combination has been renamed. */
export function rowKey(
  entity: 'service' | 'combination',
  { slug, name, category, duration }: ServiceDraft,
): string {
  return digest(entity, slug, ...foldedNames(name), ...foldedNames(category), duration)
}

/** Which of a file's services the catalogue has, and where the others go. */
export class CataloguePlan {
  private readonly categories: PlannedCategory[]
  private readonly slugs: Set<string | null>
  private readonly matches: Map<ServiceDraft, ServiceRow>
  private readonly combinations: CombinationRow[]
  private readonly besideSamples: ServiceDraft[]
  private readonly locale: Locale

  constructor(
    private readonly salon: Salon,
    private readonly drafts: ServiceDraft[],
    private readonly uncategorised: Localized,
    private readonly earlier: Map<string, Recognised[]>,
    sampleIds: number[],
  ) {
    const listed = salon.services.filter(({ archivedAt }) => !archivedAt)
    this.combinations = salon.combinations.filter(({ archivedAt }) => !archivedAt)
    this.locale = salon.settings.locale
    this.categories = salon.categories.map(({ id, slug, name }) => ({ id, slug, name: name as Localized }))
    this.slugs = new Set([...listed, ...drafts].map(({ slug }) => slug))

    const bySlug = groupBy(listed, ({ slug, formerSlugs }) => [
      slug,
      ...formerSlugs.map((former) => former.slug),
    ])
    const byName = groupBy(listed, ({ name }) => foldedNames(name))
    const named = ({ name }: ServiceDraft): ServiceRow[] =>
      foldedNames(name).flatMap((each) => byName.get(each) ?? [])
    // Her own line does not give way to a sample, whose price is made up.
    const isSample = (draft: ServiceDraft, { id }: ServiceRow): boolean =>
      draft.isLine && !draft.slug && sampleIds.includes(id)
    this.besideSamples = drafts.filter((draft) => named(draft).some((service) => isSample(draft, service)))
    const candidates = (draft: ServiceDraft): ServiceRow[] => [
      ...(draft.slug
        ? (bySlug.get(draft.slug) ?? [])
        : named(draft).filter((service) => !isSample(draft, service))),
      ...this.madeFrom('service', draft, listed),
    ]
    // "Legs" may be on offer under Waxing and under Laser, or for 30 and for 60 minutes.
    const sharesCategory = (draft: ServiceDraft, service: ServiceRow): boolean =>
      this.findCategory(draft)?.id === service.categoryId
    this.matches = pairUp(drafts, candidates, [
      (draft, service) => this.madeFrom('service', draft, [service]).length > 0,
      (draft, service) => sharesCategory(draft, service) && hasSameTerms(draft, service),
      sharesCategory,
      (draft, service) =>
        !draft.isLine ||
        Boolean(draft.slug) ||
        !anyText(draft.category, this.locale) ||
        hasSameTerms(draft, service),
    ])
  }

  private madeFrom<Row extends { id: number }>(
    entity: 'service' | 'combination',
    draft: ServiceDraft,
    rows: Row[],
  ): Row[] {
    const entries = this.earlier.get(rowKey(entity, draft)) ?? []
    return entries.flatMap(({ recordId }) => rows.filter(({ id }) => id === recordId))
  }

  private categoryName({ category, categorySlug }: ServiceDraft): Localized {
    if (anyText(category, this.locale)) return inAllLanguages(category, this.locale)
    return categorySlug
      ? inAllLanguages({ ...category, en: categorySlug.slice(0, 120) }, 'en')
      : this.uncategorised
  }

  private findCategory(draft: ServiceDraft): PlannedCategory | undefined {
    if (draft.categorySlug) return this.categories.find(({ slug }) => slug === draft.categorySlug)
    const name = this.categoryName(draft)
    const names = foldedNames(name)
    return (
      this.categories.find((category) => foldedNames(category.name).some((each) => names.includes(each))) ??
      this.categories.find(({ slug }) => slug === slugify(name[this.locale]))
    )
  }

  private combinationFor(draft: ServiceDraft): CombinationRow | undefined {
    const names = draft.slug ? [] : foldedNames(draft.name)
    const [imported] = this.madeFrom('combination', draft, this.combinations)
    return (
      imported ?? this.combinations.find(({ name }) => foldedNames(name).some((each) => names.includes(each)))
    )
  }

  /** The service or combination that the catalogue has for a row, which then says that. */
  reportMatch(draft: ServiceDraft): ServiceRow | CombinationRow | undefined {
    const known = this.matches.get(draft) ?? this.combinationFor(draft)
    if (!known && this.besideSamples.includes(draft)) draft.report.warnings.push(remark('besideSample'))
    if (!known) return undefined
    const { report } = draft
    if ('slug' in known) report.values.slug = known.slug
    const reasons = [remark('knownService', { name: (known.name as Localized)[this.locale] })]
    Object.assign(report, {
      outcome: 'match',
      reasons,
      warnings: hasSameTerms(draft, known) ? [] : [remark('termsKept')],
    })
    return known
  }

  /** Whether the catalogue or the file has a service that this add-on goes with. */
  hasMainFor(addOn: ServiceDraft): boolean {
    if (!addOn.isAddOn) return addOn.addOnTo.some((slug) => this.slugs.has(slug))
    const categoryOf = (draft: ServiceDraft): string => fold(this.categoryName(draft)[this.locale])
    const id = this.findCategory(addOn)?.id
    return (
      this.salon.services.some(
        ({ categoryId, addOnTo }) => categoryId === id && !(addOnTo as number[] | null)?.length,
      ) ||
      this.drafts.some((draft) => !draft.isAddOn && !draft.parts && categoryOf(draft) === categoryOf(addOn))
    )
  }

  slugFor({ slug, name }: ServiceDraft): string {
    if (slug.length > 1) return slug
    return freeSlug(
      slugify(name.en || anyText(name, this.locale)).slice(0, MAX_STEM_LENGTH),
      'service',
      this.slugs,
    )
  }

  categoryFor(draft: ServiceDraft): PlannedCategory {
    const known = this.findCategory(draft)
    if (known) return known
    const name = this.categoryName(draft)
    const taken = new Set(this.categories.map(({ slug }) => slug))
    const wanted = draft.categorySlug || slugify(name[this.locale]).slice(0, MAX_STEM_LENGTH)
    const category = { slug: freeSlug(wanted, 'category', taken), name }
    this.categories.push(category)
    draft.report.reasons.push(remark('newCategory', { name: name[this.locale] }))
    return category
  }
}

function hasSameTerms(draft: ServiceDraft, service: ServiceRow | CombinationRow): boolean {
  return draft.priceMills === service.priceMills && draft.duration === (service.duration ?? draft.duration)
}
