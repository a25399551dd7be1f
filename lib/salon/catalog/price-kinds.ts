export const PRICE_KINDS = ['fixed', 'from', 'on-request'] as const
export type PriceKind = (typeof PRICE_KINDS)[number]
