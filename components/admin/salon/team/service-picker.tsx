import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { FieldError } from '@/components/ui/field'
import type { ListedService, ServiceGroup } from './service-groups'

interface ServicePickerProps {
  label: string
  groups: ServiceGroup[]
  value: number[]
  onChange(serviceIds: number[]): void
  error?: string
}

/** A category's box ticks or clears all its services. */
export function ServicePicker({ label, groups, value, onChange, error }: ServicePickerProps): ReactNode {
  const t = useTranslations('team')

  function box(services: ListedService[], text: ReactNode, key?: number): ReactNode {
    const ids = services.map(({ id }) => id)
    const others = value.filter((id) => !ids.includes(id))
    const ticked = value.length - others.length
    const isFull = ticked === ids.length
    return (
      <label key={key} className="flex min-h-11 cursor-pointer items-center gap-3 py-1">
        <input
          type="checkbox"
          checked={isFull}
          ref={(input) => {
            if (input) input.indeterminate = ticked > 0 && !isFull
          }}
          onChange={() => onChange(isFull ? others : [...others, ...ids])}
          className="size-5 shrink-0 accent-wine"
        />
        <span className="min-w-0 wrap-anywhere">{text}</span>
      </label>
    )
  }

  return (
    <div role="group" aria-label={label} className="flex flex-col gap-2 text-sm">
      <FieldError error={error} />
      {groups.map(({ id, name, services }) => (
        <div key={id} role="group" aria-label={name} className="rounded-control border bg-paper px-3.5">
          <div className="border-b font-semibold">{box(services, name)}</div>
          <div className="grid gap-x-4 sm:grid-cols-2">
            {services.map((service) =>
              box(
                [service],
                service.isOffered ? service.name : t('hiddenService', { name: service.name }),
                service.id,
              ),
            )}
          </div>
        </div>
      ))}
    </div>
  )
}
