import { Camera } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { useController, useWatch } from 'react-hook-form'
import { Avatar } from '@/components/admin/kit/avatar'
import { imageFileProblem, shrinkPhoto } from '@/components/admin/kit/shrink-photo'
import { Button } from '@/components/ui/button'
import { FieldError } from '@/components/ui/field'
import type { AccountForm } from './account-form'

interface AvatarPickerProps {
  form: AccountForm
  storedUrl: string | null | undefined
  /** Reports that a photo is being scaled down, so that the form is not saved without it. */
  onBusy(isBusy: boolean): void
}

/** Previews the user's picture. It is sent, or removed, only when the form is saved. */
export function AvatarPicker({ form, storedUrl, onBusy }: AvatarPickerProps): ReactNode {
  const t = useTranslations()
  const errorId = useId()
  const input = useRef<HTMLInputElement>(null)
  const chooser = useRef<HTMLButtonElement>(null)
  const [previewUrl, setPreviewUrl] = useState<string>()
  const { field, fieldState } = useController({ control: form.control, name: 'profileImage' })
  const [firstName, username] = useWatch({ control: form.control, name: ['firstName', 'username'] })
  const shownUrl = field.value === 'keep' ? storedUrl : field.value === 'remove' ? null : previewUrl

  useEffect(() => () => void (previewUrl && URL.revokeObjectURL(previewUrl)), [previewUrl])

  async function choose(chosen: File): Promise<void> {
    onBusy(true)
    const file = await shrinkPhoto(chosen).finally(() => onBusy(false))
    const message = imageFileProblem(file)
    if (message) return form.setError('profileImage', { message })
    form.clearErrors('profileImage')
    setPreviewUrl(URL.createObjectURL(file))
    field.onChange(file)
  }

  function remove(): void {
    form.clearErrors('profileImage')
    field.onChange(storedUrl ? 'remove' : 'keep')
    chooser.current?.focus()
  }

  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center gap-4">
        <Avatar name={firstName || username} imageUrl={shownUrl} size="lg" />
        <div className="flex min-w-0 flex-wrap gap-1 max-sm:flex-col">
          <Button
            ref={chooser}
            variant="secondary"
            size="sm"
            aria-describedby={fieldState.error && errorId}
            onClick={() => input.current?.click()}
          >
            <Camera aria-hidden />
            {t(shownUrl ? 'users.changePicture' : 'users.choosePicture')}
          </Button>
          {shownUrl && (
            <Button variant="ghost" size="sm" onClick={remove}>
              {t('images.remove')}
            </Button>
          )}
        </div>
      </div>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void choose(target.files[0])
          // Clear the input, or choosing the same file again would fire no change event.
          target.value = ''
        }}
      />
      <FieldError id={errorId} error={fieldState.error?.message} />
    </div>
  )
}
