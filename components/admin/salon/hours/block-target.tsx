import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useEquipment, useTherapists } from '@/components/admin/salon/team/use-team'
import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'
import type { BlockRequest } from '@/lib/salon/hours/block-schemas'

/** What a block applies to. With nothing set, it closes the whole salon. */
export type Target = Pick<BlockRequest, 'therapistId' | 'equipmentId' | 'units'>

function valueOf({ therapistId, equipmentId }: Target): string {
  return JSON.stringify({ therapistId, equipmentId })
}

export function BlockTarget({
  target,
  onChange,
}: {
  target: Target
  onChange(target: Target): void
}): ReactNode {
  const t = useTranslations()
  const [therapists, equipment] = [useTherapists(), useEquipment()]
  const totalUnits = equipment.data?.find(({ id }) => id === target.equipmentId)?.units ?? 1

  function group(
    label: string,
    field: keyof Target,
    records: { id: number; name: string }[] = [],
  ): ReactNode {
    if (records.length === 0) return null
    return (
      <optgroup label={label}>
        {records.map(({ id, name }) => (
          <option key={id} value={valueOf({ [field]: id })}>
            {name}
          </option>
        ))}
      </optgroup>
    )
  }

  return (
    <>
      <Field
        label={t('blocks.target')}
        error={(therapists.error ?? equipment.error) ? t('team.loadFailed') : undefined}
      >
        <Select
          value={valueOf(target)}
          onChange={(event) => onChange(JSON.parse(event.target.value) as Target)}
        >
          <option value={valueOf({})}>{t('blocks.wholeSalon')}</option>
          {group(
            t('team.views.therapists'),
            'therapistId',
            therapists.data?.filter(({ isActive }) => isActive),
          )}
          {group(t('team.views.equipment'), 'equipmentId', equipment.data)}
        </Select>
      </Field>
      {totalUnits > 1 && (
        <Field label={t('blocks.unitsOut')}>
          <Select
            value={target.units ?? ''}
            onChange={(event) => onChange({ ...target, units: Number(event.target.value) || null })}
          >
            <option value="">{t('blocks.allUnits')}</option>
            {Array.from({ length: totalUnits - 1 }, (_, index) => (
              <option key={index} value={index + 1}>
                {t('blocks.someUnits', { count: index + 1, total: totalUnits })}
              </option>
            ))}
          </Select>
        </Field>
      )}
    </>
  )
}
