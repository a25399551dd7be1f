/** A date, a time or both, on the salon's wall clock. */
export interface Moment {
  date?: string
  time?: string
}

export type Value = string | number | null | Moment | { amount: number }

export interface Sheet {
  title: string
  headings: string[]
  /** The sheet's rows, in at least one batch, which may be empty. */
  batches: AsyncIterable<Value[][]> | Iterable<Value[][]>
}
