/** The oldest browsers that are supported. The builds aim at them, and the lint holds the source to them. */
export const OLDEST = { chrome: 100, firefox: 128, safari: 16, ios: 16 };

/** As esbuild and Vite name them. */
export const TARGETS = Object.entries(OLDEST).map(([browser, version]) => browser + version);
