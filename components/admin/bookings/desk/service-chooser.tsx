import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, type Ref, useState } from 'react'
import { FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { LoadingState } from '@/components/ui/states'
import { matchesSearch } from '@/lib/platform/text/search'
import { goesWith, isAddOn } from '@/lib/salon/catalog/price-list'
import { MAX_LINES } from '@/lib/scheduling/lengths'
import { Chip, ChipGroup, ShowAll } from './chip'
import { LoadFailure } from './load-failure'
import { Price } from './price'
import type { Choice, ServiceChoices } from './use-service-choices'

const AT_FIRST = 6
/** The most services that are still easy to look through. A longer list gets categories. */
const SHORT_LIST = 24

interface ServiceChipProps {
  choice: Choice
  /** Its place in a visit of several services, from 1. */
  number?: number
  isChosen?: boolean
  disabled: boolean
  onClick(): void
}

function ServiceChip({ choice, number, isChosen, ...button }: ServiceChipProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const [name, heading] = [choice.name[locale], choice.heading?.[locale] ?? '']
  return (
    <Chip
      {...button}
      aria-pressed={isChosen}
      className="flex flex-col justify-between px-2.5 py-1.5 text-start"
    >
      <span className="leading-snug font-semibold wrap-anywhere hyphens-auto">
        {number && `${number}. `}
        <bdi>{name.includes(heading) ? name : `${heading} · ${name}`}</bdi>
      </span>
      <span className={isChosen ? 'text-xs' : 'text-xs text-muted'}>
        {t('common.minutes', { count: choice.duration })} ·{' '}
        {choice.isHerLast ? (
          <b className={isChosen ? undefined : 'text-wine'}>{t('desk.treatments.last')}</b>
        ) : (
          <Price amount={choice.price} kind={choice.priceKind} />
        )}
      </span>
    </Chip>
  )
}

interface CategoriesProps {
  services: Choice[]
  value: number | null
  onChange(groupId: number | null): void
}

function Categories({ services, value, onChange }: CategoriesProps): ReactNode {
  const t = useTranslations('desk.treatments')
  const locale = useLocale()
  const listed = inListOrder(services).filter(({ groupId }) => groupId !== 0)
  const names = new Map<number | null, string>([
    [null, t('popular')],
    ...listed.map(({ groupId, categoryName }) => [groupId, categoryName[locale]] as const),
  ])
  return (
    <div role="group" aria-label={t('categories')} className="flex gap-x-4 overflow-x-auto md:flex-wrap">
      {[...names].map(([groupId, name]) => (
        <button
          key={groupId}
          type="button"
          aria-pressed={groupId === value}
          onClick={() => onChange(groupId)}
          className="min-h-11 min-w-11 shrink-0 text-sm font-semibold text-muted decoration-2 underline-offset-8 -outline-offset-2 hover:text-wine aria-pressed:text-wine aria-pressed:underline md:pointer-fine:min-h-8"
        >
          {name}
        </button>
      ))}
    </div>
  )
}

function inListOrder(services: Choice[]): Choice[] {
  return services.toSorted((a, b) => a.position - b.position)
}

function matches(search: string, { name, heading, categoryName }: Choice): boolean {
  const texts = [name, heading ?? {}, categoryName].flatMap((text) => Object.values<string>(text))
  return matchesSearch(search, ...new Set(texts))
}

interface ServiceChooserProps {
  choices: ServiceChoices
  /** The visit's services so far, which decide the add-ons on offer. */
  chosenIds: number[]
  onTap(serviceId: number): void
  /** Asks for one service under this label. The chosen ones then come last, and can be tapped again. */
  question?: string
  error?: string
  ref?: Ref<HTMLDivElement>
}

/** Offers the favoured services at first, and the others by search or category. */
export function ServiceChooser(props: ServiceChooserProps): ReactNode {
  const { choices, chosenIds, onTap, question, error, ref } = props
  const t = useTranslations('desk.treatments')
  const [view, setView] = useState({ search: '', groupId: null as number | null, showsAll: false })
  const { search, groupId, showsAll } = view
  const { services, query } = choices
  const marked = question ? [] : chosenIds

  const isSearching = search.trim() !== ''
  const mains = services.filter((choice) => !isAddOn(choice))
  const isRepeat = ({ id }: Choice): boolean => !!question && chosenIds.includes(id)
  const found = isSearching
    ? mains.filter((choice) => matches(search, choice))
    : groupId === null
      ? mains.toSorted((a, b) => Number(isRepeat(a)) - Number(isRepeat(b)))
      : inListOrder(mains.filter((choice) => choice.groupId === groupId))
  const first = found.slice(0, showsAll ? Infinity : isSearching || groupId !== null ? SHORT_LIST : AT_FIRST)
  // What was chosen elsewhere comes last, so that no chip moves under the finger.
  const shown = [...new Set([...first, ...mains.filter(({ id }) => marked.includes(id))])]
  const addOns = services.filter(
    (choice) => isAddOn(choice) && (goesWith(choice, chosenIds) || marked.includes(choice.id)),
  )
  const isFull = marked.length >= MAX_LINES

  const chip = (choice: Choice): ReactNode => {
    const number = marked.indexOf(choice.id) + 1
    return (
      <ServiceChip
        key={choice.id}
        choice={choice}
        number={number > 0 && marked.length > 1 ? number : undefined}
        isChosen={question ? undefined : number > 0}
        disabled={isFull && number === 0}
        onClick={() => onTap(choice.id)}
      />
    )
  }
  const more = first.length < found.length && (
    <ShowAll count={found.length} onClick={() => setView({ ...view, showsAll: true })} />
  )

  return (
    <ChipGroup label={question ?? t('label')} action={more}>
      <Input
        type="search"
        aria-label={t('search')}
        placeholder={t('search')}
        value={search}
        onChange={(event) => setView({ search: event.target.value, groupId: null, showsAll: false })}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {mains.length > SHORT_LIST && (
        <Categories
          services={mains}
          value={isSearching ? -1 : groupId}
          onChange={(id) => setView({ search: '', groupId: id, showsAll: false })}
        />
      )}
      <FieldError error={error} />
      {query.isSuccess && found.length === 0 && !addOns.some((choice) => matches(search, choice)) && (
        <p className="text-sm text-muted">{t('none')}</p>
      )}
      <div ref={ref} tabIndex={-1} className="grid grid-cols-2 gap-1.5 outline-none">
        {shown.map(chip)}
        {addOns.length > 0 && <p className="col-span-2 pt-1 text-sm text-muted">{t('addOns')}</p>}
        {addOns.map(chip)}
      </div>
      {isFull && <p className="text-sm text-muted">{t('full', { count: MAX_LINES })}</p>}
      {query.isPending && <LoadingState />}
      <LoadFailure query={query}>{t('failed')}</LoadFailure>
    </ChipGroup>
  )
}
