import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useController, useWatch } from 'react-hook-form'
import { ImageUploader } from '@/components/admin/kit/image-uploader'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Switch } from '@/components/ui/switch'
import { useDraftForm } from '../editor-context'
import { FieldGroup } from '../field-group'
import { ColorFields } from './color-fields'

export function MarkField({ name }: { name: 'logoUrl' | 'iconUrl' }): ReactNode {
  const t = useTranslations('websiteBrand')
  const { field, fieldState } = useController({ control: useDraftForm().control, name: `brand.${name}` })
  return (
    <ImageUploader
      use="mark"
      label={t(`fields.${name}`)}
      hint={t(`hints.${name}`)}
      value={field.value}
      onChange={field.onChange}
      error={fieldState.error?.message}
    />
  )
}

function SwitchField({ name }: { name: 'showsName' | 'showsDiamond' }): ReactNode {
  const t = useTranslations('websiteBrand.fields')
  const { field } = useController({ control: useDraftForm().control, name: `brand.${name}` })
  return <Switch label={t(name)} checked={field.value} onChange={field.onChange} />
}

export function BrandPart(): ReactNode {
  const t = useTranslations()
  const { register, formState, control } = useDraftForm()
  const [logoUrl, iconUrl] = useWatch({ control, name: ['brand.logoUrl', 'brand.iconUrl'] })
  return (
    <>
      <FieldGroup title={t('settings.fields.name')} place="#home" edits={['settings.name']} startsOpen>
        <Field label={t('settings.fields.name')} error={formState.errors.settings?.name?.message} required>
          <Input dir="auto" {...register('settings.name')} />
        </Field>
      </FieldGroup>
      <FieldGroup title={t('websiteBrand.marks')} place="#home" edits={['brand.logoUrl', 'brand.iconUrl']}>
        <MarkField name="logoUrl" />
        {logoUrl && <SwitchField name="showsName" />}
        <MarkField name="iconUrl" />
        {!logoUrl && !iconUrl && <SwitchField name="showsDiamond" />}
      </FieldGroup>
      <FieldGroup title={t('websiteBrand.fields.palette')} place="#home" edits={['brand.accent']} startsOpen>
        <ColorFields />
      </FieldGroup>
    </>
  )
}
