import { type ReactNode, useState } from 'react'
import type { ImportKind } from '@/lib/transfer/import/columns'
import { FileChooser } from './file-chooser'
import { FileImport } from './file-import'

interface ImportPanelProps {
  kind: ImportKind
  /** Shows controls above the chooser. They are disabled while an import runs. */
  controls?(hasFile: boolean): ReactNode
  /** It is a step of something else, so its result does not lead away. */
  isEmbedded?: boolean
  /** Stands below the chooser until a file is chosen. */
  children?: ReactNode
}

/** Takes a file or pasted rows, and imports them after a preview. */
export function ImportPanel({ kind, controls, isEmbedded, children }: ImportPanelProps): ReactNode {
  const [{ file, count }, setChosen] = useState<{ file?: File; count: number }>({ count: 0 })
  const [finished, setFinished] = useState(0)
  const [isRunning, setRunning] = useState(false)
  const choose = (next?: File): void => setChosen({ file: next, count: count + 1 })

  return (
    <div className="flex flex-col gap-4">
      <fieldset disabled={isRunning} className="flex min-w-0 flex-col gap-3">
        {controls?.(file !== undefined)}
        <FileChooser key={finished} file={file} onChoose={choose} />
      </fieldset>
      {!file && children}
      {file && (
        <FileImport
          key={`${kind} ${count}`}
          kind={kind}
          file={file}
          onRunning={setRunning}
          isEmbedded={isEmbedded}
          onFinish={() => {
            choose()
            setFinished(finished + 1)
          }}
        />
      )}
    </div>
  )
}
