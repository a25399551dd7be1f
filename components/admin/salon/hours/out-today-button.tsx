import { Siren } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { WithAffectedDialog } from '@/components/admin/bookings/affected/affected-dialog'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { QueryState } from '@/components/admin/kit/query-state'
import { useEquipment, useTherapists } from '@/components/admin/salon/team/use-team'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import type { Target } from './block-target'
import { useBlock, WHOLE_DAY } from './use-block'

/** Blocks a therapist or equipment for today in one tap. It stores no reason, which could be health data. */
function OutTodayDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations()
  const { today } = useSalonFacts()
  const [therapists, equipment] = [useTherapists(), useEquipment()]
  const block = useBlock(onClose)

  function choice(target: Target, name: string, detail?: string): ReactNode {
    const keyOf = ({ therapistId, equipmentId, units }: Target): string =>
      [therapistId, equipmentId, units].join()
    return (
      <Button
        key={keyOf(target)}
        variant="secondary"
        busy={block.isPending && keyOf(block.variables) === keyOf(target)}
        onClick={() => block.isPending || block.mutate({ date: today(), ...WHOLE_DAY, ...target })}
        className="min-h-13! px-3! py-1"
      >
        <span className="min-w-0 wrap-anywhere">
          <bdi>{name}</bdi> {detail && <span className="font-normal whitespace-nowrap">{detail}</span>}
        </span>
      </Button>
    )
  }

  function group(title: string, choices: ReactNode[]): ReactNode {
    if (choices.length === 0) return null
    return (
      <div role="group" aria-label={title} className="grid grid-cols-2 gap-2">
        <h3 className="col-span-full eyebrow text-muted">{title}</h3>
        {choices}
      </div>
    )
  }

  return (
    <Dialog
      onClose={onClose}
      size="sm"
      title={t('blocks.outToday.title')}
      description={t('blocks.outToday.hint')}
    >
      <div className="flex flex-col gap-5">
        <QueryState query={therapists} failure={t('team.loadFailed')}>
          {(team) =>
            group(
              t('blocks.outToday.sick'),
              team
                .filter(({ isActive }) => isActive)
                .map(({ id, name }) => choice({ therapistId: id }, name)),
            )
          }
        </QueryState>
        <QueryState query={equipment} failure={t('equipment.loadFailed')}>
          {(items) =>
            group(
              t('blocks.outToday.broken'),
              items.flatMap(({ id: equipmentId, name, units: total }) =>
                total === 1
                  ? choice({ equipmentId }, name)
                  : [
                      choice({ equipmentId, units: 1 }, name, t('blocks.someUnits', { count: 1, total })),
                      choice({ equipmentId }, name, t('blocks.allUnits')),
                    ],
              ),
            )
          }
        </QueryState>
      </div>
    </Dialog>
  )
}

/** Asks which therapist or equipment is out today, and then offers to settle the affected bookings. */
export function OutTodayButton(look: Pick<ComponentProps<typeof Button>, 'variant' | 'size'>): ReactNode {
  const t = useTranslations('blocks.outToday')
  const [isOpen, setOpen] = useState(false)
  return (
    <WithAffectedDialog>
      <Button {...look} onClick={() => setOpen(true)}>
        <Siren aria-hidden />
        {t('title')}
      </Button>
      {isOpen && <OutTodayDialog onClose={() => setOpen(false)} />}
    </WithAffectedDialog>
  )
}
