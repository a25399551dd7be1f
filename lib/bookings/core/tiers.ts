export const TIERS = ['gold', 'silver'] as const
export type Tier = (typeof TIERS)[number]

export const DISCOUNT_PERCENT: Record<Tier, number> = { gold: 40, silver: 20 }
