import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import { launchChecklist } from './checklist'

it('a mail server settles the mail item, and nothing else', () => {
  expect(launchChecklist(DEFAULT_SETTINGS, true).filter(({ isDone }) => isDone)).toEqual([
    { id: 'mail', isDone: true, isTickable: false },
  ])
})
