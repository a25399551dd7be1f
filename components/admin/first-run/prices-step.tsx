import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { type MouseEvent, type ReactNode, useState } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { QueryState } from '@/components/admin/kit/query-state'
import { type ListData, offeredIn } from '@/components/admin/salon/catalog/price-list/list-data'
import { Reminder } from '@/components/admin/salon/catalog/price-list/list-notices'
import { PriceList } from '@/components/admin/salon/catalog/price-list/price-list-screen'
import { RemoveSamplesDialog, useSamples } from '@/components/admin/salon/catalog/price-list/samples'
import { ImportPanel } from '@/components/admin/transfer/import/import-panel'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { LoadingState } from '@/components/ui/states'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { ContinueButton, ContinueLabel, StepBar } from './step-bar'
import { pathAfter, useFinishStep } from './use-finish-step'

const WAYS = ['type', 'import'] as const

interface SamplesQuestionProps {
  samples: ServiceRecord[]
  onRemove(): void
  onKeep(): void
}

function SamplesQuestion({ samples, onRemove, onKeep }: SamplesQuestionProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  return (
    <section className="rounded-panel border bg-paper p-5 md:p-8">
      <h2 className="heading text-2xl">{t('firstRun.prices.samples', { count: samples.length })}</h2>
      <p className="mt-2 text-sm">{t('firstRun.prices.samplesHint')}</p>
      <div className="mt-5 flex flex-wrap gap-2 max-sm:*:grow">
        <Button onClick={onRemove}>{t('priceEditor.samples.remove')}</Button>
        <Button variant="secondary" onClick={onKeep}>
          {t('firstRun.prices.keep')}
        </Button>
      </div>
      <p className="mt-5 border-t pt-4 text-xs/5 text-muted">
        {samples.map(({ name }) => name[locale]).join(' · ')}
      </p>
    </section>
  )
}

/** Both ways stay mounted, so that a look at the other loses nothing. */
function LineEntry({ list }: { list: ListData }): ReactNode {
  const t = useTranslations('firstRun.prices')
  const [way, setWay] = useState<(typeof WAYS)[number]>('type')
  return (
    <>
      <FilterTabs
        label={t('way')}
        options={WAYS.map((value) => ({ value, label: t(`ways.${value}`) }))}
        value={way}
        onChange={(chosen) => setWay(chosen)}
      />
      <div hidden={way !== 'type'}>
        {list.categories.length === 0 && <p className="mb-3 text-sm">{t('firstCategory')}</p>}
        <PriceList list={list} isPlain />
      </div>
      <div hidden={way !== 'import'}>
        <ImportPanel kind="services" isEmbedded />
      </div>
    </>
  )
}

/** Goes on by a link, so that the list's own guard can ask about a line that is typed but not saved. */
function ContinueLink(): ReactNode {
  const { finish, tickOff, isFinishing } = useFinishStep('prices')

  function follow(event: MouseEvent): void {
    // The guard opens the next step by itself if she discards the line. The saved lines are a price list either way.
    if (event.defaultPrevented) return tickOff()
    event.preventDefault()
    finish()
  }

  return (
    <Link
      href={pathAfter('prices')}
      prefetch={false}
      aria-busy={isFinishing}
      onClick={follow}
      className={buttonClass()}
    >
      <ContinueLabel />
    </Link>
  )
}

function Prices({ list }: { list: ListData }): ReactNode {
  const t = useTranslations('priceEditor.samples')
  const samples = useSamples(list)
  const [isKeeping, setKeeping] = useState(false)
  const [isRemoving, setRemoving] = useState(false)
  if (!samples) return <LoadingState />
  const isAsking = !isKeeping && samples.length > 0 && samples.length === list.services.length
  const remove = (): void => setRemoving(true)

  return (
    <div className="flex flex-col gap-5">
      {!isAsking && samples.length > 0 && (
        <div className="rounded-control bg-sand text-sm">
          <Reminder text={t('notice', { count: samples.length })} action={t('remove')} onClick={remove} />
        </div>
      )}
      {isAsking ? (
        <SamplesQuestion samples={samples} onRemove={remove} onKeep={() => setKeeping(true)} />
      ) : (
        <LineEntry list={list} />
      )}
      {isRemoving && <RemoveSamplesDialog samples={samples} onClose={() => setRemoving(false)} />}
      <StepBar step="prices">
        {isAsking || offeredIn(list).length === 0 ? <ContinueButton disabled /> : <ContinueLink />}
      </StepBar>
    </div>
  )
}

export function PricesStep(): ReactNode {
  const t = useTranslations('priceEditor')
  const list = useAdminQuery('GET /admin/price-list', { fresh: true, keepPrevious: true })
  return (
    <QueryState query={list} failure={t('loadFailed')}>
      {(loaded) => <Prices list={loaded} />}
    </QueryState>
  )
}
