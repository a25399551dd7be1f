import { ChevronDown } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { CheckRow, tickOf } from '@/components/admin/kit/check-row'
import { Button } from '@/components/ui/button'
import { FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { matchesSearch } from '@/lib/platform/text/search'
import { type ListedService, type ServiceGroup, servicesIn } from './service-groups'

/** A list of more services than this gets a search, and its categories are folded. */
const SHORT_LIST = 24

interface ServicePickerProps {
  label: string
  groups: ServiceGroup[]
  value: number[]
  onChange(serviceIds: number[]): void
  error?: string
}

/** A category's box ticks or clears all its services or, during a search, all that were found. */
export function ServicePicker({ label, groups, value, onChange, error }: ServicePickerProps): ReactNode {
  const t = useTranslations()
  const [search, setSearch] = useState('')
  const [unfolded, setUnfolded] = useState<number[]>([])
  const chosen = new Set(value)
  const countIn = (services: ListedService[]): number => services.filter(({ id }) => chosen.has(id)).length
  const found = groups
    .map((group) => ({
      ...group,
      services: group.services.filter(({ name }) => matchesSearch(search, name, group.name)),
    }))
    .filter(({ services }) => services.length > 0)
  const isFolding = servicesIn(found).length > SHORT_LIST

  function box(services: ListedService[], text: ReactNode, key?: number): ReactNode {
    const ids = services.map(({ id }) => id)
    const tick = (isTicked: boolean): void =>
      onChange([...value.filter((id) => !ids.includes(id)), ...(isTicked ? ids : [])])
    return (
      <CheckRow key={key} checked={tickOf(countIn(services), ids.length)} onChange={tick}>
        {text}
      </CheckRow>
    )
  }

  function category({ id, name, services }: ServiceGroup): ReactNode {
    const isOpen = !isFolding || unfolded.includes(id)
    return (
      <div key={id} role="group" aria-label={name} className="rounded-control border bg-paper px-3.5">
        <div className="flex items-center font-semibold">
          {box(services, name)}
          {isFolding && (
            <Button
              variant="ghost"
              size="sm"
              aria-expanded={isOpen}
              onClick={() => setUnfolded(isOpen ? unfolded.filter((each) => each !== id) : [...unfolded, id])}
              className="group/fold -me-3 shrink-0"
            >
              <span className="sr-only">{t('team.showServices', { name })}</span>
              <span className="font-normal text-muted">
                {t('priceEditor.setup.some', { count: countIn(services), total: services.length })}
              </span>
              <ChevronDown aria-hidden className="group-aria-expanded/fold:rotate-180" />
            </Button>
          )}
        </div>
        {isOpen && (
          <div className="grid gap-x-4 border-t sm:grid-cols-2">
            {services.map((service) =>
              box(
                [service],
                service.isOffered ? service.name : t('team.hiddenService', { name: service.name }),
                service.id,
              ),
            )}
          </div>
        )}
      </div>
    )
  }

  return (
    <div role="group" aria-label={label} className="flex flex-col gap-2 text-sm">
      <FieldError error={error} />
      {(search || isFolding) && (
        <Input
          type="search"
          aria-label={t('team.searchServices')}
          placeholder={t('team.searchServices')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          // Enter would save the form around the picker.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      {search && found.length === 0 && <p className="py-2 text-muted">{t('services.noMatch')}</p>}
      {found.map(category)}
    </div>
  )
}
