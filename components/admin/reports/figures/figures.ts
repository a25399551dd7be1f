import type { Figures } from '@/lib/reports/figures/schemas'

export type Unit = 'money' | 'count' | 'percent'

/** The unit of each headline figure, in the screen's order. Each figure can be charted. */
export const UNITS = {
  bookedValue: 'money',
  visits: 'count',
  utilisation: 'percent',
  discounts: 'money',
  newClients: 'count',
  returningClients: 'count',
  noShows: 'count',
  cancellations: 'count',
} as const satisfies Partial<Record<keyof Figures, Unit>>

export type FigureName = keyof typeof UNITS
export const FIGURE_NAMES = Object.keys(UNITS) as FigureName[]
