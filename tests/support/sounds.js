/** Runs in the page. `window.soundsHeard` counts the sounds that reach the speakers. */
export function countSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.soundsHeard = 0;
  AudioBufferSourceNode.prototype.start = function (...details) {
    if (this.context instanceof AudioContext && this.context.state === 'running') window.soundsHeard++;
    start.apply(this, details);
  };
}
