export * from '../stage/shortcut.js';
