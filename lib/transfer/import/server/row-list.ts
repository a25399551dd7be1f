import type { ImportReport, RowReport } from '../schemas'

type Counts = Omit<ImportReport['counts'], 'complete'>

function noCounts(): Counts {
  return { create: 0, match: 0, skip: 0, warning: 0 }
}

/** Counts a row, and says whether it is among the first `limit` of its outcome or of those with warnings. */
function count(counts: Counts, row: RowReport, limit: number): boolean {
  const isAmongFirst = ++counts[row.outcome] <= limit
  return (row.warnings.length > 0 && ++counts.warning <= limit) || isAmongFirst
}

/** Counts the rows of a file, which may come in any order, and keeps only those that the report lists. */
export class RowList {
  readonly counts = noCounts()
  private kept: RowReport[] = []

  constructor(private readonly limit: number) {}

  /** Takes a row whose outcome is final. */
  add(row: RowReport): void {
    if (row.outcome === 'skip') row.warnings = []
    count(this.counts, row, this.limit)
    // Four lists are kept, so this leaves room to gather more before sorting again.
    if (this.kept.push(row) > 6 * this.limit) this.kept = this.listed()
  }

  listed(): RowReport[] {
    const counts = noCounts()
    return this.kept.sort((a, b) => a.row - b.row).filter((row) => count(counts, row, this.limit))
  }
}
