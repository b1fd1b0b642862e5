/** The pitch in hertz and the length in seconds of each tone. */
const tunes = {
  note: [[1320, 0.04]],
  digit: [[440, 0.12]],
  erase: [[262, 0.08]],
  solved: [
    [523, 0.12],
    [659, 0.12],
    [784, 0.35],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof tunes} name */
export function playSound(name) {
  audio ??= new AudioContext();
  let start = audio.currentTime;
  for (const [frequency, length] of tunes[name]) {
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.05, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop((start += length));
  }
}
