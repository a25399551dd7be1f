import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export async function inTemporaryFolder(
  work: (folder: string) => Promise<void>,
  parent = tmpdir(),
): Promise<void> {
  mkdirSync(parent, { recursive: true })
  const folder = mkdtempSync(join(parent, 'almas-bench-'))
  try {
    await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
