/** Soft sounds, made on the spot from a few decaying sine waves. */

import { settings } from "./settings";

export type Tone = [start: number, hertz: number, seconds: number, loudness: number];

/** The sound of one domino against another. */
const clack = (start: number, hertz: number, loudness: number): Tone[] => [
  [start, hertz, 0.09, loudness],
  [start, hertz * 4.3, 0.04, loudness * 0.6],
  [start, hertz * 9.7, 0.02, loudness * 0.35],
];

/** Semitones above the C over middle C, as on a marimba. */
const tune = (...notes: number[]): Tone[] =>
  notes.flatMap((note, beat) => [
    [beat * 0.14, 523.25 * 2 ** (note / 12), 0.8, 0.09],
    [beat * 0.14, 2093 * 2 ** (note / 12), 0.15, 0.012],
  ]);

const SOUNDS = {
  play: clack(0, 240, 0.2),
  draw: [...clack(0, 330, 0.06), ...clack(0.07, 290, 0.08)],
  pass: clack(0, 130, 0.16),
  knock: [...clack(0.25, 150, 0.3), ...clack(0.42, 140, 0.3)],
  turn: tune(2, 7),
  round: tune(7, 4, 0),
  win: tune(0, 4, 7, 12, 7, 12, 16),
};

let audio: AudioContext | undefined;

/** Only Safari has an audio session, from 16.4. */
export const audioSession = () =>
  (navigator as Navigator & { audioSession?: { type: string } }).audioSession;

/** Browsers stay silent until a tap or a key, and Safari again after each interruption. */
export function allowSounds() {
  function wake() {
    // Only a playback session is heard in Silent Mode. It may pause music, so it is the player's choice.
    const session = audioSession();
    if (session) session.type = settings.sound === "always" ? "playback" : "auto";
    if (settings.sound === "off" || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  for (const kind of ["click", "keydown", "change"]) addEventListener(kind, wake);
}

export function sound(name: keyof typeof SOUNDS) {
  if (settings.sound === "off" || audio?.state !== "running") return;
  for (const [start, frequency, seconds, loudness] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const [wave, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(loudness, at + 0.002)
      .exponentialRampToValueAtTime(0.0001, at + seconds);
    wave.connect(volume).connect(audio.destination);
    wave.start(at);
    wave.stop(at + seconds);
  }
}
