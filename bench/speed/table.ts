import { LONG_LIST_REQUESTS } from './long-list'
import type { Figures } from './measure'
import { BASELINE, type Measured, REQUESTS } from './requests'

function cell({ medians }: Figures, request: Measured): string {
  const ms = medians.get(request) ?? NaN
  if (Number.isNaN(ms)) return ''
  return `${ms.toFixed(2)} ms, ${(ms / (medians.get(BASELINE) ?? NaN)).toFixed(1)}×`
}

/** A Markdown table with one column for each run. */
export function speedTable(runs: Map<string, Figures>): string {
  const figures = [...runs.values()]
  const heading = ['Request', 'Target', ...runs.keys()]
  const rows = [
    heading,
    heading.map(() => '---'),
    ...[...REQUESTS, ...LONG_LIST_REQUESTS].map((request) => [
      request.name,
      request.target ? `${request.target}×` : '',
      ...figures.map((run) => cell(run, request)),
    ]),
    ['Start to first page', '3 s', ...figures.map(({ startSeconds }) => `${startSeconds.toFixed(1)} s`)],
    [
      'Peak memory',
      '512 MB',
      ...figures.map(({ peakMegabytes }) => `${peakMegabytes?.toFixed(0) ?? '?'} MB`),
    ],
  ]
  return rows.map((row) => `| ${row.join(' | ')} |`).join('\n')
}
