import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { View } from "../api/room.ts";
import { inBrowser } from "../browser/saved.ts";

/** In semitones above the A of 440 Hz. They are played, not downloaded. */
const TUNES = {
  joined: [3, 10],
  done: [15],
  turn: [-2, 3],
  reveal: [3, 7, 10, 15],
  over: [3, 3, 7, 10, 7, 10, 15, 19],
  claim: [10, 6, 10, 6],
};
const NOTE_S = 0.11;

function tuneFor(before: View, now: View, revealsIn?: string): number[] | undefined {
  const done = ({ players }: View): number => players.filter(({ done }) => done).length;
  if (now.claims.length > before.claims.length) return TUNES.claim;
  if (now.turn === before.turn) {
    if (now.players.length > before.players.length) return TUNES.joined;
    return done(now) > done(before) ? TUNES.done : undefined;
  }
  if (now.phase === "over") return TUNES.over;
  return now.phase === revealsIn ? TUNES.reveal : TUNES.turn;
}

/** `blocked` until somebody has clicked or pressed a key, which is when a browser lets a page play. */
export const sound = signal<"on" | "off" | "blocked">(inBrowser.read().muted ? "off" : "blocked");
let audio: AudioContext | undefined;

function allow(): void {
  if (sound.value !== "blocked" || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  sound.value = "on";
}

export function toggleSound(): void {
  sound.value = sound.value === "on" ? "off" : "blocked";
  inBrowser.write({ muted: sound.value === "off" });
  allow();
  play(TUNES.done);
}

function play(tune: number[]): void {
  if (sound.value !== "on" || !audio) return;
  for (const [place, semitones] of tune.entries()) {
    const start = audio.currentTime + place * NOTE_S;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.2, start, 0.005).setTargetAtTime(0, start + 0.04, 0.09);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

/** Plays what has changed in the room. */
export function useSounds(view: View, revealsIn?: string): void {
  const before = useRef(view);
  useEffect(() => {
    allow();
    addEventListener("click", allow);
    return () => removeEventListener("click", allow);
  }, []);
  useEffect(() => {
    play(tuneFor(before.current, view, revealsIn) ?? []);
    before.current = view;
  }, [view]);
}
