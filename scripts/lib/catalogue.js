import { filesIn, readText } from './shell.js';

/** Every sentence that a player sees, or those of one folder of the catalogue. @returns {Record<string, string>} */
export const readCatalogue = (folder = '.') =>
  Object.assign({}, ...filesIn(`src/words/en/${folder}`).map((file) => JSON.parse(readText(file))));
