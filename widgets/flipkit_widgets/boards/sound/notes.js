// Every sound, as a few soft notes and rustles that the browser makes itself.

/**
 * @typedef {object} Note
 * @property {number} at Seconds from the start.
 * @property {number} pitch In hertz. For a rustle, the middle of its band.
 * @property {number} length In seconds.
 * @property {number} [level] From 0 to 1.
 * @property {boolean} [isRustle]
 */

const VOLUME = 0.3;
const [C, E, G, HIGH_C] = [523, 659, 784, 1047];

/** @param {number[]} pitches @param {number} gap @param {number} length @returns {Note[]} */
const tune = (pitches, gap, length, level = 0.6) =>
  pitches.map((pitch, n) => ({ at: n * gap, pitch, length, level }));

/** @param {number[]} times @param {number} pitch @param {number} length @returns {Note[]} */
const rustles = (times, pitch, length) =>
  times.map((at) => ({ at, pitch, length, isRustle: true }));

export const SOUNDS = {
  tap: tune([330], 0, 0.08),
  card: rustles([0], 1800, 0.09),
  coins: tune([2350, 2790, 2490, 2960], 0.07, 0.14, 0.18),
  dice: rustles([0, 0.08, 0.19, 0.26, 0.38], 900, 0.05),
  tick: tune([E, HIGH_C], 0.08, 0.2),
  flip: [...rustles([0], 700, 0.25), ...tune([C, G, HIGH_C], 0.07, 0.2, 0.45)],
  pickUp: [...rustles([0, 0.06, 0.12, 0.18], 1400, 0.08), ...tune([262, 196], 0.14, 0.25)],
  yourTurn: tune([G], 0, 0.25, 0.35),
  win: tune([C, E, G, HIGH_C], 0.13, 0.45),
  end: tune([G, E, C], 0.16, 0.4, 0.45),
  right: tune([C, E, G], 0.09, 0.3),
  wrong: tune([330, 294], 0.12, 0.22, 0.5),
};

/** @param {BaseAudioContext} audio @param {Note[]} notes @param {number} delay In seconds. */
export function perform(audio, notes, delay) {
  for (const { at, pitch, length, level = 1, isRustle } of notes) {
    const start = audio.currentTime + delay + at;
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(VOLUME * level, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    loudness.connect(audio.destination);

    const source = isRustle
      ? new AudioBufferSourceNode(audio, { buffer: noise(audio, length) })
      : new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const band = isRustle && new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
    (band ? source.connect(band) : source).connect(loudness);
    source.start(start);
    source.stop(start + length);
  }
}

/** @param {BaseAudioContext} audio @param {number} seconds */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  return buffer;
}
