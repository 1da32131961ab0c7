// With a bundler, this is 'golf-director/table'.
import { mountTable } from './node_modules/golf-director/dist/table.js';

await mountTable(document.querySelector('#game'), { players: ['Ada'], cpus: 2, hints: true, review: true });
