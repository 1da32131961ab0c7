import { init } from 'golf-director';
import { App } from './app.js';
import { keepOffline } from './offline/offline.js';
import { showNotice } from './ui/notices.js';

Promise.all([init(), keepOffline()])
  .then(() => new App().start())
  .catch((error: Error) => {
    showNotice(`The game could not start. ${error.message}`);
    addEventListener('online', () => location.reload());
  });
