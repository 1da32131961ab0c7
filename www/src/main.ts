import { init } from 'golf-director';
import { App } from './app.js';
import * as say from './generated/words.js';
import { keepOffline } from './offline/offline.js';
import { FAILED, RUNNING } from './offline/shared.js';
import { showNotice } from './ui/notices.js';
import { loadOwnWords } from './ui/own-words.js';

dispatchEvent(new Event(RUNNING));
Promise.all([init(), loadOwnWords().then(keepOffline)])
  .then(() => new App().start())
  .catch((error: Error) => {
    showNotice(say.appNotStarted({ cause: error.message }));
    dispatchEvent(new Event(FAILED));
  });
