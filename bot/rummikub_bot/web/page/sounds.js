// Soft sounds, made as they are needed, and buzzes where the phone has them. Mute stops both.

const VOLUME = 0.12;
const [C5, E5, G5, C6] = [523, 659, 784, 1047];

export class Sounds {
  isMuted = false;
  /** @type {AudioContext | null} */ #audio = null;

  constructor() {
    // A browser allows sound only once the page has been touched, and a phone takes that back when it sleeps.
    for (const kind of ["pointerup", "keydown"]) {
      addEventListener(kind, () => this.isMuted || this.wake(), true);
    }
  }

  /** Call it during a press. */
  wake() {
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
  }

  /** A tile that lands. @param {number} [ms] From now. */
  click(ms = 0) {
    this.#note(1500 + 300 * Math.random(), ms / 1000, 0.03, "triangle");
    this.#note(320, ms / 1000, 0.05);
  }

  yourTurn() {
    this.#tune([E5, C6], 0.13, [120]);
  }

  hurry() {
    this.#tune([G5, G5, G5], 0.18, [70, 110, 70, 110, 70]);
  }

  rummikub() {
    this.#tune([C5, E5, G5, C6], 0.12, [60, 60, 200]);
  }

  /** @param {number[]} pitches @param {number} step In seconds. @param {number[]} buzzes */
  #tune(pitches, step, buzzes) {
    pitches.forEach((pitch, at) => this.#note(pitch, at * step, 0.5));
    if (!this.isMuted) navigator.vibrate?.(buzzes);
  }

  /** @param {number} frequency @param {number} delay @param {number} seconds @param {OscillatorType} [type] */
  #note(frequency, delay, seconds, type = "sine") {
    const audio = this.#audio;
    if (this.isMuted || audio?.state !== "running") return; // or the notes would pile up, and all sound later
    const start = audio.currentTime + delay;
    const [tone, loudness] = [new OscillatorNode(audio, { frequency, type }), new GainNode(audio, { gain: 0 })];
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
