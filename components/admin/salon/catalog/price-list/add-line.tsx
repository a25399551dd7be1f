import { clsx } from 'clsx'
import { Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useForm } from 'react-hook-form'
import { z } from 'zod'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { LeaveGuard } from '@/components/admin/kit/leave-guard'
import { Button } from '@/components/ui/button'
import { FieldError } from '@/components/ui/field'
import { Input } from '@/components/ui/input'
import { Spinner } from '@/components/ui/spinner'
import { adminRequest } from '@/lib/api/admin-client'
import { outcomeOf, serverMessage } from '@/lib/platform/http/api-error'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'
import { newIdempotencyKey } from '@/lib/platform/http/idempotency-key'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { shortName } from '@/lib/salon/catalog/list-schemas'
import { priceText } from '@/lib/salon/catalog/price-text'
import { serviceFields } from '@/lib/salon/catalog/service-schemas'
import { type KindOfPrice, newPriceIn } from '@/lib/salon/catalog/typed-price'
import { focusNext } from './focus-next'
import { NotSaved } from './not-saved'
import { useListEdit } from './use-list-edit'

interface TypedLine {
  /** Each line has its own Idempotency-Key, since later lines may be saved before this one is tried again. */
  key: string
  name: string
  price: KindOfPrice & { isAddOn: boolean }
  duration: number
  failure?: string
  savedId?: number
}

interface Queue {
  waiting: TypedLine[]
  send(line: TypedLine): void
  discard(line: TypedLine): void
}

/** Saves typed lines in their order while the next is being typed. A line that fails stays in the queue. */
function useLineQueue(groupId: number): Queue {
  const t = useTranslations()
  const locale = useLocale()
  const [waiting, setWaiting] = useState<TypedLine[]>([])
  const last = useRef<Promise<unknown>>(Promise.resolve())
  const note = (key: string, outcome: Pick<TypedLine, 'failure' | 'savedId'>): void =>
    setWaiting((lines) => lines.map((each) => (each.key === key ? { ...each, ...outcome } : each)))
  const { mutateAsync } = useListEdit({
    async send({ key, name, price, duration }: TypedLine) {
      const saved = await adminRequest('POST /admin/services', {
        body: { isLine: true, groupId, name: { [locale]: name }, ...price, duration, takesAddOns: true },
        headers: { [IDEMPOTENCY_HEADER]: key },
      })
      note(key, { savedId: saved.id })
      return saved
    },
    success: undefined,
  })
  const without = (lines: TypedLine[], line: TypedLine): TypedLine[] =>
    lines.filter(({ key }) => key !== line.key)
  const discard = (line: TypedLine): void => setWaiting((lines) => without(lines, line))

  function send(line: TypedLine): void {
    setWaiting((lines) => [...without(lines, line), { ...line, failure: undefined }])
    last.current = last.current
      .then(() => mutateAsync(line))
      .then(
        () => discard(line),
        (error: unknown) => {
          const failure =
            outcomeOf(error) === 'failed'
              ? (serverMessage(error) ?? t('admin.saveFailed'))
              : t('common.outcome.unknown.text')
          note(line.key, { failure })
        },
      )
  }
  return { waiting, send, discard }
}

interface AddLineProps {
  groupId: number
  categoryName: string
  shownIds: number[]
  /** Takes the focus, as it should in a category that has just been named. */
  isFocused: boolean
}

/** The fields for a category's next line. Enter leads from one to the next, and from the last to a new line. */
export function AddLine({ groupId, categoryName, shownIds, isFocused }: AddLineProps): ReactNode {
  const t = useTranslations()
  const tPrice = useTranslations('price')
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const { waiting, send, discard } = useLineQueue(groupId)
  const form = useForm({
    resolver: formResolver(
      z.object({ name: shortName, price: newPriceIn(currency), duration: serviceFields.shape.duration }),
    ),
    defaultValues: { name: '', price: '', duration: '' },
  })
  const { errors, isDirty } = form.formState
  // Once opened, the fields stay. Folding them on leaving would move the list under the next tap.
  const [isOpen, setOpen] = useState(false)
  useEffect(() => {
    if (isFocused) form.setFocus('name')
  }, [isFocused, form])

  const submit = form.handleSubmit((line, event) => {
    // The length is kept, since the next line often has the same.
    form.reset({ name: '', price: '', duration: String(line.duration) }, { keepFieldsRef: true })
    // The form's own `setFocus` waits a moment, in which a quick letter would go astray.
    if (event?.target instanceof HTMLFormElement) event.target.querySelector('input')?.focus()
    send({ ...line, key: newIdempotencyKey() })
  })

  function field(name: 'name' | 'price' | 'duration', label: string): ReactNode {
    // Price and length use the full keyboard too, because an iPhone's number pad has no Enter.
    return (
      <Input
        {...form.register(name)}
        aria-label={label}
        aria-invalid={name in errors}
        placeholder={
          { name: isOpen ? label : `+ ${t('priceEditor.add.open')}`, price: label, duration: '' }[name]
        }
        autoComplete="off"
        enterKeyHint={name === 'duration' ? 'enter' : 'next'}
        onKeyDown={focusNext}
        // The margin brings the hint and an error into view along with the field.
        className={clsx(
          'scroll-mb-32',
          name === 'name' && 'max-sm:col-span-full',
          name === 'name' &&
            !isOpen &&
            'col-span-full border-transparent! bg-transparent! px-0! placeholder:text-sm placeholder:font-semibold placeholder:text-wine',
          name === 'price' && !isOpen && 'hidden',
        )}
      />
    )
  }

  return (
    <>
      {waiting.map((line) => {
        // The list may reload before the rest of the screen, and a line shown twice would make it jump.
        if (line.savedId && shownIds.includes(line.savedId)) return null
        const text = [
          line.name,
          t('common.minutes', { count: line.duration }),
          priceText(tPrice, line.price, currency, locale),
        ].join(' · ')
        return line.failure ? (
          <NotSaved
            key={line.key}
            text={text}
            reason={line.failure}
            onSave={() => send(line)}
            onDiscard={() => discard(line)}
          />
        ) : (
          <p
            key={line.key}
            role="status"
            className="flex min-h-11 items-center gap-2 border-b px-2 text-sm text-muted"
          >
            <Spinner className="size-4" />
            {text}
          </p>
        )
      })}
      <form
        noValidate
        aria-label={t('priceEditor.add.form', { name: categoryName })}
        onFocus={() => setOpen(true)}
        onKeyDown={({ key }) => key === 'Escape' && form.reset()}
        onSubmit={submit}
        className={clsx(
          'group grid grid-cols-[1fr_1fr_auto] gap-2 px-2 sm:grid-cols-[1fr_8rem_8rem_auto]',
          isOpen && 'pt-2',
        )}
      >
        {field('name', t('common.name'))}
        {field('price', t('common.price'))}
        <div hidden={!isOpen} className="relative">
          {field('duration', t('priceEditor.add.minutes'))}
          <span
            aria-hidden
            className="pointer-events-none absolute inset-y-0 end-3 content-center text-xs text-muted"
          >
            {t('priceEditor.add.minutes')}
          </span>
        </div>
        {isOpen && (
          <>
            <Button type="submit" variant="secondary" size="icon" aria-label={t('priceEditor.add.submit')}>
              <Plus aria-hidden />
            </Button>
            <div className="col-span-full">
              <FieldError error={(errors.name ?? errors.price ?? errors.duration)?.message} />
              <p className="invisible text-xs text-muted group-focus-within:visible">
                {t('priceEditor.add.hint')}
              </p>
            </div>
          </>
        )}
      </form>
      <LeaveGuard hasUnsaved={isDirty || waiting.length > 0} />
    </>
  )
}
