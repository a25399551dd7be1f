import { isCorruption } from '@/lib/platform/db/sqlite-files'
import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import type { BackupFailure } from '../schemas'

export function failureOf(error: unknown): BackupFailure {
  const code = errorCode(error) ?? ''
  if (/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)$/.test(code)) return 'diskFull'
  if (/^(EACCES|EPERM|EROFS|EEXIST|ENOENT|ENOTDIR|EISDIR|ENAMETOOLONG)$/.test(code)) return 'notWritable'
  return isCorruption(error) ? 'damaged' : 'other'
}

/** Throws an error that says what the operator can do about a backup that could not be written into `folder`. */
export function throwBackupFailure(error: unknown, folder: string, consequence: string): never {
  const failure = failureOf(error)
  if (failure === 'other') throw error
  const sentences = {
    diskFull: `The disk that holds ${folder} is full, so ${consequence}; free some space.`,
    notWritable: `Cannot write into ${folder} (${errorCode(error)}), so ${consequence}; check that it is a writable folder.`,
    damaged: `The database is damaged, so ${consequence}; bring back a backup with "almas restore FILE".`,
  }
  throw new OperatorError(sentences[failure])
}
