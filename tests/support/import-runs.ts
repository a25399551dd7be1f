import type { ImportKind } from '@/lib/transfer/import/columns'
import type { Choices, ImportReport } from '@/lib/transfer/import/schemas'
import { importFile, type ImportJob } from '@/lib/transfer/import/server/import-file'

type Content = string | Uint8Array

export function runFile(
  kind: ImportKind,
  content: Content,
  job: Partial<ImportJob> = {},
): Promise<ImportReport> {
  return importFile({ kind, bytes: Buffer.from(content), ...job }, { user: null, now: new Date() })
}

export function previewFile(kind: ImportKind, content: Content, choices?: Choices): Promise<ImportReport> {
  return runFile(kind, content, { choices, dryRun: true })
}
