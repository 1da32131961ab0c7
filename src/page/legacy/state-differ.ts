export * from '../engine/state-differ.js';
