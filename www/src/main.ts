import { init } from 'golf-director';
import { App } from './app.js';
import { showNotice } from './dom.js';
import { keepOffline } from './offline/offline.js';

Promise.all([init(), keepOffline()])
  .then(() => new App().start())
  .catch((error: Error) => showNotice(`The game could not start. ${error.message}`));
