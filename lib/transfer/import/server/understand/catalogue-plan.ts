import type { Locale, Localized } from '@/lib/platform/i18n/locales'
import { fold } from '@/lib/platform/text/fold'
import { slugify } from '@/lib/platform/text/slug'
import type { Salon, ServiceRow } from '@/lib/salon/settings/server/load-salon'
import { groupBy, pairUp } from './pair-up'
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

/** Which of a file's services the catalogue has, and where the others go. */
export class CataloguePlan {
  private readonly categories: PlannedCategory[]
  private readonly slugs: Set<string | null>
  private readonly matches: Map<ServiceDraft, ServiceRow>
  private readonly locale: Locale

  constructor(
    salon: Salon,
    drafts: ServiceDraft[],
    private readonly uncategorised: Localized,
  ) {
    const listed = salon.services.filter(({ archivedAt }) => !archivedAt)
    this.locale = salon.settings.locale
    this.categories = salon.categories.map(({ id, slug, name }) => ({ id, slug, name: name as Localized }))
    this.slugs = new Set([...listed, ...drafts].map(({ slug }) => slug))

    const bySlug = groupBy(listed, ({ slug, formerSlugs }) => [
      slug,
      ...formerSlugs.map((former) => former.slug),
    ])
    const byName = groupBy(listed, ({ name }) => foldedNames(name))
    const candidates = ({ slug, name }: ServiceDraft): ServiceRow[] =>
      slug ? (bySlug.get(slug) ?? []) : foldedNames(name).flatMap((each) => byName.get(each) ?? [])
    // "Legs" may be on offer under Waxing and under Laser, or for 30 and for 60 minutes.
    const sharesCategory = (draft: ServiceDraft, service: ServiceRow): boolean =>
      this.findCategory(draft)?.id === service.categoryId
    this.matches = pairUp(drafts, candidates, [
      (draft, service) => sharesCategory(draft, service) && hasSameTerms(draft, service),
      sharesCategory,
      () => true,
    ])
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

  /** Whether the catalogue has the service. If so, its row says that. */
  reportMatch(draft: ServiceDraft): boolean {
    const service = this.matches.get(draft)
    if (!service) return false
    const { report } = draft
    report.outcome = 'match'
    report.values.slug = service.slug
    report.reasons.push(remark('knownService', { name: (service.name as Localized)[this.locale] }))
    if (!hasSameTerms(draft, service)) report.warnings.push(remark('termsKept'))
    return true
  }

  /** Whether the catalogue or the file has a service with this slug. */
  hasSlug(slug: string): boolean {
    return this.slugs.has(slug)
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

function hasSameTerms(draft: ServiceDraft, service: ServiceRow): boolean {
  return draft.priceMills === service.priceMills && draft.duration === service.duration
}
