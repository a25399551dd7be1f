import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { CheckRow } from '@/components/admin/kit/check-row'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { Field } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Notice } from '@/components/ui/notice'
import { Select } from '@/components/ui/select'
import { adminRequest } from '@/lib/api/admin-client'
import { hasErrorCode } from '@/lib/platform/http/api-error'
import { formatPrice } from '@/lib/platform/i18n/format'
import { coinMills, fromMills } from '@/lib/platform/money/mills'
import { parseAmount } from '@/lib/platform/money/parse-amount'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { CombinationRecord } from '@/lib/salon/catalog/combination-schemas'
import type { NewPrices } from '@/lib/salon/catalog/list-schemas'
import { repriced, ROUNDINGS } from '@/lib/salon/catalog/reprice'
import { type ListDialogProps, servicesOf } from './list-data'
import { useListEdit } from './use-list-edit'

const MAX_PERCENT = { raise: 200, lower: 90 }
const STEP_MILLS = [100, 500, 1000, 5000, 10_000]

type Priced = Pick<CombinationRecord, 'id' | 'name' | 'version' | 'price' | 'course'>

interface ChoiceProps<Value> {
  label: string
  value: Value
  options: (readonly [Value, string])[]
  onChange(value: NoInfer<Value>): void
  className?: string
}

function Choice<Value extends string | number>({
  value,
  options,
  onChange,
  ...field
}: ChoiceProps<Value>): ReactNode {
  return (
    <Field {...field}>
      <Select value={value} onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  )
}

function Preview({ changes }: { changes: { name: string; from: number; to: number }[] }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()
  if (changes.length === 0) return <p className="text-sm text-muted">{t('priceEditor.reprice.none')}</p>
  return (
    <table className="text-sm tabular-nums [&_:is(td,th)]:py-1.5 [&_:is(td,th)+*]:ps-4 [&_:is(td,th)+*]:text-end [&_:is(td,th)+*]:whitespace-nowrap [&_tr]:border-b">
      <thead className="text-xs text-muted">
        <tr>
          <th className="w-full text-start">{t('common.name')}</th>
          <th>{t('priceEditor.reprice.before')}</th>
          <th>{t('priceEditor.reprice.after')}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ name, from, to }, index) => (
          <tr key={index}>
            <td className="wrap-anywhere">{name}</td>
            <td className="text-muted">{formatPrice(from, currency, locale)}</td>
            <td className="font-semibold">{formatPrice(to, currency, locale)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function RepriceDialog({
  list: latest,
  groupId = 0,
  onClose,
}: ListDialogProps & { groupId?: number }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const [scope, setScope] = useState(groupId)
  const [direction, setDirection] = useState<keyof typeof MAX_PERCENT>('raise')
  const [typed, setTyped] = useState('')
  const [step, setStep] = useState(1)
  const [rounding, setRounding] = useState<(typeof ROUNDINGS)[number]>('nearest')
  const [withCombinations, setWithCombinations] = useState(true)
  const [withCourses, setWithCourses] = useState(true)
  // The preview holds on to its prices until they are refused. After a lost reply, newer ones would be raised twice.
  const [list, setList] = useState(latest)
  const save = useListEdit({
    send: (body: NewPrices) => adminRequest('PUT /admin/price-list/prices', { body }),
    onSuccess: onClose,
  })
  const isStale = hasErrorCode(save.error, 'stale')
  if (isStale && list !== latest) setList(latest)

  const size = parseAmount(typed.replace(/[%٪+]/g, ''), 3) ?? -1
  const isValid = size >= 0 && size <= MAX_PERCENT[direction]
  const change = { percent: isValid ? size * (direction === 'raise' ? 1 : -1) : 0, step, rounding }
  const services = scope ? servicesOf(list, scope) : list.services
  const isInScope = (id: number): boolean => services.some((service) => service.id === id)
  const combinations = list.combinations.filter(({ serviceIds }) => !scope || serviceIds.some(isInScope))
  const chosen = withCombinations ? combinations : []

  function newPrices({ id, version, price, course }: Priced): {
    id: number
    version: number
    price: number
    coursePrice?: number
  } {
    const coursePrice = course && withCourses ? repriced(course.price, change) : undefined
    return { id, version, price: repriced(price, change), coursePrice }
  }

  function changesOf(record: Priced): { name: string; from: number; to: number }[] {
    const { name, course } = record
    const { price, coursePrice } = newPrices(record)
    const ofCourse = course && {
      name: `${name[locale]} · ${t('courseOffer.visits', { count: course.visits })}`,
      from: course.price,
      to: coursePrice ?? course.price,
    }
    return [{ name: name[locale], from: record.price, to: price }, ofCourse ?? []]
      .flat()
      .filter(({ from, to }) => from !== to)
  }

  const changes = [...services, ...chosen].flatMap(changesOf)
  const edits = (records: Priced[]): NewPrices['services'] =>
    records.filter((record) => changesOf(record).length > 0).map(newPrices)
  const coin = coinMills(currency)
  const steps = [coin, ...STEP_MILLS.filter((mills) => mills > coin)].map(fromMills)

  return (
    <FormDialog
      focusPanel
      title={t('priceEditor.reprice.title')}
      description={t('priceEditor.reprice.hint')}
      busy={save.isPending}
      isDirty={false}
      submitLabel={
        changes.length > 0 ? t('priceEditor.reprice.submit', { count: changes.length }) : undefined
      }
      submitDisabled={changes.length === 0}
      summary={
        isStale && (
          <Notice tone="warning" className="w-full">
            {t('priceEditor.reprice.stale')}
          </Notice>
        )
      }
      onClose={onClose}
      onSubmit={(event) => {
        event.preventDefault()
        save.mutate({ services: edits(services), combinations: edits(chosen) })
      }}
    >
      <div className="grid grid-cols-2 gap-3">
        <Choice
          label={t('catalog.fields.category')}
          value={scope}
          options={[
            [0, t('priceEditor.reprice.all')],
            ...list.categories.map((each) => [each.id, categoryName(each, locale)] as const),
          ]}
          onChange={setScope}
          className="col-span-full"
        />
        <Choice
          label={t('priceEditor.reprice.direction')}
          value={direction}
          options={(['raise', 'lower'] as const).map((each) => [each, t(`priceEditor.reprice.${each}`)])}
          onChange={setDirection}
        />
        <Field
          label={t('priceEditor.reprice.percent')}
          error={
            typed && !isValid ? t('priceEditor.errors.percent', { limit: MAX_PERCENT[direction] }) : undefined
          }
        >
          <Input
            inputMode="decimal"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            // Enter would change the prices before the preview has been read.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        </Field>
        <Choice
          label={t('priceEditor.reprice.step')}
          value={step}
          options={steps.map((each) => [each, formatPrice(each, currency, locale)])}
          onChange={setStep}
        />
        <Choice
          label={t('priceEditor.reprice.rounding')}
          value={rounding}
          options={ROUNDINGS.map((each) => [each, t(`priceEditor.reprice.roundings.${each}`)])}
          onChange={setRounding}
        />
      </div>
      <div className="-my-2 flex flex-wrap gap-x-4 empty:hidden">
        {combinations.length > 0 && (
          <CheckRow checked={withCombinations} onChange={setWithCombinations}>
            {t('priceEditor.reprice.withCombinations')}
          </CheckRow>
        )}
        {[...services, ...chosen].some(({ course }) => course) && (
          <CheckRow checked={withCourses} onChange={setWithCourses}>
            {t('priceEditor.reprice.withCourses')}
          </CheckRow>
        )}
      </div>
      <Preview changes={changes} />
    </FormDialog>
  )
}
