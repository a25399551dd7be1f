import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { useController, useForm } from 'react-hook-form'
import { z } from 'zod'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Switch } from '@/components/ui/switch'
import type { WithAffected } from '@/lib/bookings/affected/schemas'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { type BlockedSlot, blockRequest } from '@/lib/salon/hours/block-schemas'
import { BlockTarget, type Target } from './block-target'
import { useBlock, WHOLE_DAY } from './use-block'

const BLANK = { date: '', time: '', endDate: '', endTime: '', reason: '', isWholeDay: false }
type Values = typeof BLANK

const blockForm = z
  .custom<Values>()
  .transform(({ isWholeDay, ...values }): z.input<typeof blockRequest> =>
    isWholeDay ? { ...values, ...WHOLE_DAY } : values,
  )
  .pipe(blockRequest)

const DATE = { type: 'date', max: '2199-12-31' }
const TIME = { type: 'time' }

export function BlockForm({ onCreated }: { onCreated(block: BlockedSlot & WithAffected): void }): ReactNode {
  const t = useTranslations()
  const { gridMinutes } = useSalonFacts()
  const form = useForm({ resolver: formResolver(blockForm), defaultValues: BLANK })
  const { field: wholeDay } = useController({ control: form.control, name: 'isWholeDay' })
  const { errors } = form.formState
  const [target, setTarget] = useState<Target>({})
  const create = useBlock((block) => {
    form.reset()
    setTarget({})
    onCreated(block)
  }, form)

  function field(
    name: Exclude<keyof Values, 'isWholeDay'>,
    label: string,
    input: ComponentProps<'input'>,
  ): ReactNode {
    return (
      <Field label={label} error={errors[name]?.message} required={name === 'date' || name === 'time'}>
        <Input {...input} {...form.register(name)} />
      </Field>
    )
  }

  return (
    <Panel title={t('blocks.new')}>
      <form
        method="post"
        noValidate
        onSubmit={form.handleSubmit((body) => create.mutate({ ...body, ...target }))}
        className="flex max-w-xl flex-col gap-3"
      >
        <BlockTarget target={target} onChange={setTarget} />
        <Switch label={t('blocks.wholeDay')} checked={wholeDay.value} onChange={wholeDay.onChange} />
        <div className={wholeDay.value ? 'grid gap-3' : 'grid grid-cols-[5fr_4fr] gap-3'}>
          {field('date', t('common.date'), DATE)}
          {!wholeDay.value && field('time', t('common.time'), TIME)}
          {field('endDate', t('blocks.endDate'), DATE)}
          {!wholeDay.value && field('endTime', t('blocks.endTime'), TIME)}
        </div>
        <p className="text-sm text-muted">
          {wholeDay.value ? t('blocks.oneDay') : t('blocks.oneStep', { count: gridMinutes })}
        </p>
        {field('reason', t('blocks.reasonLabel'), { maxLength: 200, autoComplete: 'off' })}
        <Button type="submit" busy={create.isPending} className="mt-1">
          {t('blocks.block')}
        </Button>
      </form>
    </Panel>
  )
}
