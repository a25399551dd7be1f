import { apportion } from './apportion'

/**
 * Prices are stored in mills, thousandths of the salon's currency, and travel as plain amounts. Every currency fits
 * that unit, so a change of currency leaves stored prices alone.
 */
export function toMills(amount: number): number {
  return Math.round(amount * 1000)
}

export function fromMills(mills: number): number {
  return mills / 1000
}

// These lists follow ISO 4217. `Intl` is not asked, because servers and browsers disagree on some currencies.
const THREE_DECIMALS = 'BHD IQD JOD KWD LYD OMR TND'
const NO_DECIMALS = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF'

export function decimalsOf(currency: string): 0 | 2 | 3 {
  return THREE_DECIMALS.includes(currency) ? 3 : NO_DECIMALS.includes(currency) ? 0 : 2
}

/** The currency's smallest amount, such as the euro's cent. Discounts and shares are rounded to it. */
export function coinMills(currency: string): number {
  return 10 ** (3 - decimalsOf(currency))
}

/** An amount as plain digits with the currency's decimals. A price stored under another currency keeps its own. */
export function amountDigits(amount: number, currency: string): string {
  return toMills(amount) % coinMills(currency) === 0 ? amount.toFixed(decimalsOf(currency)) : String(amount)
}

/** Splits an amount in proportion to the weights, in whole coins. The first part takes what is less than a coin. */
export function apportionMills(mills: number, weights: number[], currency: string): number[] {
  const coin = coinMills(currency)
  return apportion(Math.floor(mills / coin), weights).map(
    (coins, index) => coins * coin + (index === 0 ? mills % coin : 0),
  )
}
