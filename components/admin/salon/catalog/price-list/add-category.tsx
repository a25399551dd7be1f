import { Plus } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { Button } from '@/components/ui/button'
import { FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { adminRequest } from '@/lib/api/admin-client'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { namedCategory } from '@/lib/salon/catalog/list-schemas'
import { useListEdit } from './use-list-edit'

export function AddCategory({ onAdded }: { onAdded(id: number): void }): ReactNode {
  const t = useTranslations('priceEditor')
  const form = useForm({ resolver: formResolver(namedCategory), defaultValues: { name: '' } })
  const error = form.formState.errors.name?.message
  const save = useListEdit({
    send: (body: { name: string }) => adminRequest('POST /admin/price-list/categories', { body }),
    success: undefined,
    form,
    onSuccess({ id }) {
      form.reset()
      onAdded(id)
    },
  })
  return (
    <form
      noValidate
      onSubmit={form.handleSubmit((body) => save.mutate(body))}
      className="flex max-w-md flex-col gap-1.5"
    >
      <div className="flex gap-2">
        <Input
          {...form.register('name')}
          aria-label={t('category.name')}
          aria-invalid={error !== undefined}
          placeholder={t('category.name')}
          autoComplete="off"
          enterKeyHint="next"
        />
        <Button
          type="submit"
          variant="secondary"
          size="icon"
          busy={save.isPending}
          aria-label={t('add.submit')}
        >
          <Plus aria-hidden />
        </Button>
      </div>
      <FieldError error={error} />
    </form>
  )
}
