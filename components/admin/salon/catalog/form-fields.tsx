'use client'

import { useTranslations } from 'next-intl'
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react'
import { useController } from 'react-hook-form'
import { ImageUploader } from '@/components/admin/kit/image-uploader'
import { Field } from '@/components/ui/field'
import { Input, Textarea } from '@/components/ui/input'
import { Switch } from '@/components/ui/switch'
import { directionOf, type Locale } from '@/lib/platform/i18n/locales'
import { slugify } from '@/lib/platform/text/slug'
import { FORM_LANGUAGES } from '@/lib/salon/catalog/fields'

// The fields in this file find their form through react-hook-form's FormProvider.
interface FieldProps {
  name: string
  label: string
  hint?: string
  required?: boolean
}

interface TextFieldProps extends FieldProps {
  /** Makes the field a text area of this many rows. */
  rows?: number
  /** Fields whose rules depend on this one. */
  deps?: string[]
  input?: Pick<
    ComponentProps<'input'>,
    'lang' | 'dir' | 'inputMode' | 'placeholder' | 'className' | 'list'
  > & { onKeyDown?(event: KeyboardEvent<HTMLElement>): void }
  onChange?(value: string, previous: string): void
}

export function TextField({ name, rows, deps, input, onChange, ...frame }: TextFieldProps): ReactNode {
  const { field, fieldState } = useController({ name, rules: { deps } })
  const Control = rows ? Textarea : Input
  return (
    <Field {...frame} error={fieldState.error?.message}>
      <Control
        {...input}
        {...field}
        rows={rows}
        autoComplete="off"
        onChange={({ target }: { target: { value: string } }) => {
          onChange?.(target.value, field.value)
          field.onChange(target.value)
        }}
      />
    </Field>
  )
}

export function SlugField({ hint }: { hint: string }): ReactNode {
  const t = useTranslations('catalog.fields')
  const { field, fieldState } = useController({ name: 'slug' })
  return (
    <Field label={t('slug')} hint={hint} error={fieldState.error?.message} required>
      <Input
        {...field}
        dir="ltr"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        // The slug is tidied on leaving the field. Doing so while typing would move the caret and drop a last
        // hyphen.
        onBlur={() => {
          if (slugify(field.value) !== field.value) field.onChange(slugify(field.value))
          field.onBlur()
        }}
      />
    </Field>
  )
}

interface LanguageFieldsProps extends Pick<TextFieldProps, 'label' | 'rows' | 'required'> {
  nameIn(language: Locale): string
  onEnglishChange?: TextFieldProps['onChange']
}

export function LanguageFields({ label, nameIn, onEnglishChange, ...props }: LanguageFieldsProps): ReactNode {
  const t = useTranslations('admin.languages')
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {FORM_LANGUAGES.map((language) => (
        <TextField
          key={language}
          name={nameIn(language)}
          label={`${label} (${t(language)})`}
          input={{ lang: language, dir: directionOf(language) }}
          onChange={language === 'en' ? onEnglishChange : undefined}
          {...props}
        />
      ))}
    </div>
  )
}

export function SwitchField({ name, label, hint }: FieldProps): ReactNode {
  const { field } = useController({ name })
  return (
    <div>
      <Switch label={label} checked={field.value} onChange={field.onChange} />
      {hint && <p className="text-sm text-muted">{hint}</p>}
    </div>
  )
}

export function ImageField({ name, ...props }: FieldProps): ReactNode {
  const { field, fieldState } = useController({ name })
  return (
    <ImageUploader
      {...props}
      value={field.value}
      onChange={field.onChange}
      error={fieldState.error?.message}
    />
  )
}
