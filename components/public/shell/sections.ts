/** The ids of the home page's sections, in their order. */
export const SECTIONS = ['home', 'about', 'services', 'membership', 'booking', 'contact'] as const
