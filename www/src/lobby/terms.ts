export * from '../match/terms.js';
