import { readdirSync, readFileSync } from 'node:fs'
import { parse, TYPE } from '@formatjs/icu-messageformat-parser'
import { LOCALES } from './locales'
import { ENGLISH } from './namespaces'

function flatten(node, prefix) {
  if (typeof node === 'string') return [[prefix, node]]
  return Object.entries(node).flatMap(([key, child]) => flatten(child, `${prefix}.${key}`))
}

function textsOf(locale) {
  return readdirSync(`messages/${locale}`).flatMap((file) =>
    flatten(JSON.parse(readFileSync(`messages/${locale}/${file}`, 'utf8')), file.replace('.json', '')),
  )
}

function elementsOf(elements) {
  return elements.flatMap((element) => [
    element,
    ...elementsOf(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap((option) => elementsOf(option.value)),
  ])
}

function placeholdersOf(locale) {
  const entries = textsOf(locale).map(([key, text]) => {
    const named = elementsOf(parse(text)).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound)
    return [key, [...new Set(named.map(({ value }) => value))].sort()]
  })
  return Object.fromEntries(entries)
}

it('every message file is registered', () => {
  const files = readdirSync('messages/en').map((file) => file.replace('.json', ''))
  expect(Object.keys(ENGLISH).sort()).toEqual(files.sort())
})

it.each(LOCALES)('%s has the keys and placeholders of English, and no empty text', (locale) => {
  expect(placeholdersOf(locale)).toEqual(placeholdersOf('en'))
  expect(textsOf(locale).filter(([, text]) => text.trim() === '')).toEqual([])
})

describe('Arabic', () => {
  const elements = textsOf('ar').flatMap(([key, text]) =>
    elementsOf(parse(text)).map((each) => ({ key, ...each })),
  )

  it('has all six plural forms', () => {
    const forms = ['zero', 'one', 'two', 'few', 'many', 'other']
    const plurals = elements.filter(({ type }) => type === TYPE.plural)
    expect(
      plurals.filter(({ options }) => forms.some((form) => !options[form])).map(({ key }) => key),
    ).toEqual([])
  })

  // For "ar", engines differ in the digits they use for # and {n, number}.
  it('writes numbers as {count}, in Latin digits', () => {
    const offenders = elements.filter(
      ({ type, value }) => type === TYPE.pound || type === TYPE.number || /[٠-٩]/.test(value),
    )
    expect(offenders.map(({ key }) => key)).toEqual([])
  })
})
