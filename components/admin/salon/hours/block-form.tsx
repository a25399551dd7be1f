import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { useController, useForm, useWatch } from 'react-hook-form'
import { z } from 'zod'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Panel } from '@/components/admin/kit/panel'
import { NightNote } from '@/components/shared/night-note'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Switch } from '@/components/ui/switch'
import type { WithAffected } from '@/lib/bookings/affected/schemas'
import { addDays, isValidDate } from '@/lib/platform/time/dates'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { type BlockedSlot, blockRequest } from '@/lib/salon/hours/block-schemas'
import { LATEST_END } from '@/lib/scheduling/time-ranges'
import { BlockTarget, type Target } from './block-target'
import { useBlock, WHOLE_DAY } from './use-block'

const BLANK = { date: '', time: '', endDate: '', endTime: '', reason: '', isWholeDay: false }
type Values = typeof BLANK

/** Whether an end such as 01:00, given without a last day, means the next morning. */
function endsNextMorning({ date, time, endDate, endTime }: Omit<Values, 'isWholeDay'>): boolean {
  return isValidDate(date) && !endDate && !!endTime && endTime < time && endTime <= LATEST_END
}

const blockForm = z
  .custom<Values>()
  .transform(({ isWholeDay, ...values }): z.input<typeof blockRequest> => {
    if (isWholeDay) return { ...values, ...WHOLE_DAY }
    return endsNextMorning(values) ? { ...values, endDate: addDays(values.date, 1) } : values
  })
  .pipe(blockRequest)

const DATE = { type: 'date', max: '2199-12-31' }
const TIME = { type: 'time' }

export function BlockForm({ onCreated }: { onCreated(block: BlockedSlot & WithAffected): void }): ReactNode {
  const t = useTranslations()
  const { gridMinutes } = useSalonFacts()
  const form = useForm({ resolver: formResolver(blockForm), defaultValues: BLANK })
  const { field: wholeDay } = useController({ control: form.control, name: 'isWholeDay' })
  const values = useWatch({ control: form.control, compute: (all: Values) => all })
  const { errors } = form.formState
  const [target, setTarget] = useState<Target>({})
  const create = useBlock((block) => {
    form.reset()
    setTarget({})
    onCreated(block)
  }, form)

  // The block's end tells the night if it lies in the next morning, and otherwise its start does.
  const inNight = endsNextMorning(values) ? { date: addDays(values.date, 1), time: '00:00' } : values
  const hasStart = !values.isWholeDay && isValidDate(values.date) && values.time !== ''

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
        {hasStart && <NightNote start={inNight} className="-mt-1" />}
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
