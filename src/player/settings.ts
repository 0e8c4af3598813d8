// The type of a device's settings, which boards read and saves/settings.ts stores.

/** Each setting's value by id. The shell's own are `language`, `sound`, `motion`, `size` and `colours`. */
export type Settings = Readonly<Record<string, string>>;
