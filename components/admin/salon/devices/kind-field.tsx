import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { UseFormRegisterReturn } from 'react-hook-form'
import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'
import { DEVICE_KINDS } from '@/lib/salon/devices/kinds'

/** Chooses the kind of device, for a device file or a certificate. */
export function KindField({ error, ...select }: UseFormRegisterReturn & { error?: string }): ReactNode {
  const t = useTranslations('devices')
  return (
    <Field label={t('fields.kind')} error={error} required>
      <Select {...select}>
        {DEVICE_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {t(`kinds.${kind}`)}
          </option>
        ))}
      </Select>
    </Field>
  )
}
