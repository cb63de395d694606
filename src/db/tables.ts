/** Every table, by name. Each file in `tables/` adds those of one area. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Tables {}
