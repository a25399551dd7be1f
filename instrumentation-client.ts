// zod would probe for `eval`, which the content security policy forbids. Importing it here would add it to every page.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })
