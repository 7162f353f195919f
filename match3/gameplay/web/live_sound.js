// A board's sounds, made on the spot. Every board starts silent.

const VOICES = {
  bells: { wave: "sine", length: 0.5, loudness: 0.2, glide: 1 },
  arcade: { wave: "square", length: 0.12, loudness: 0.05, glide: 1 },
  bubbles: { wave: "sine", length: 0.14, loudness: 0.25, glide: 2.2 },
};
// Semitones above middle C.
const TUNES = { swap: [7], bounce: [2, -3], burst: [12, 16, 19], cheer: [12, 16, 19, 24], end: [0, 4, 7, 12, 7, 12] };
const MOST_RISE = 12;

class Sound {
  constructor(voice) {
    this.voice = VOICES[voice];
    this.on = false;
    this.rise = 0;
  }

  /** Each burst of a cascade sounds higher than the one before. */
  play(kind) {
    if (kind === "swap") this.rise = 0;
    if (!this.on || !TUNES[kind]) return;
    this.context ??= new AudioContext();
    this.context.resume();
    const rise = kind === "burst" ? Math.min(MOST_RISE, 2 * this.rise++) : 0;
    TUNES[kind].forEach((semitones, beat) => this.note(semitones + rise, beat * (kind === "end" ? 0.13 : 0.06)));
  }

  note(semitones, delay) {
    const { context, voice } = this;
    const [start, frequency] = [context.currentTime + delay, 261.6 * 2 ** (semitones / 12)];
    const tone = new OscillatorNode(context, { type: voice.wave, frequency });
    const volume = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency * voice.glide, start + voice.length);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(voice.loudness, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + voice.length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + voice.length);
  }

  close() {
    this.context?.close();
  }
}
