#!/usr/bin/env python3
"""Writes the game's six sounds beside this file, as 48 kHz, 16-bit, mono WAV.

Each is a few struck notes. A note is a handful of sine partials that die away, the high ones first,
as on a wooden bar or a bell.
"""

import math
import struct
import wave
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

RATE = 48000

# Timbres, as (multiple of the pitch, strength) for each partial.
SOFT = [(1, 1), (2, 0.12)]
WOOD = [(1, 1), (4, 0.22), (9.9, 0.04)]  # a marimba bar is tuned to 1 : 4 : 10
BELL = [(1, 1), (2, 0.35), (3, 0.12), (4.2, 0.06)]
REED = [(1, 1), (2, 0.3), (3, 0.28), (5, 0.07)]

C4, E4, F4, G4, C5, E5, G5, A5, C6, E6 = (
    440 * 2 ** (semitones / 12) for semitones in (-9, -5, -4, -2, 3, 7, 10, 12, 15, 19)
)


def note(
    pitch: float, seconds: float, timbre: Sequence[tuple[float, float]], bend: float = 1.0, attack: float = 0.003
) -> Iterator[float]:
    """The samples of one note, whose pitch slides to `bend` times itself."""
    count = round(seconds * RATE)
    phase = 0.0
    for index in range(count):
        done = index / count
        phase += math.tau * pitch * bend**done / RATE
        # Starting and ending at zero keeps it from clicking.
        envelope = min(1, index / (attack * RATE)) * min(1, (1 - done) * 5)
        yield envelope * sum(
            strength * math.exp(-done * (2.5 + multiple)) * math.sin(phase * multiple)
            for multiple, strength in timbre
        )


def write(name: str, peak: float, notes: Iterable[tuple[float, Iterable[float]]]) -> None:
    """Mixes (start in seconds, note) pairs, and scales the loudest sample to `peak` of full scale."""
    mix = []
    for start, samples in notes:
        for index, sample in enumerate(samples, round(start * RATE)):
            mix.extend([0.0] * (index + 1 - len(mix)))
            mix[index] += sample
    scale = peak * 32767 / max(map(abs, mix))
    with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(mix)}h", *(round(sample * scale) for sample in mix)))


# A bubble that pops upwards.
write("button", 0.45, [(0, note(C5, 0.09, SOFT, bend=1.6))])

# A paw on a floorboard: quiet, dull, and over before the next one at twelve a second.
write("step", 0.16, [(0, note(G4, 0.05, SOFT, bend=0.8, attack=0.005))])

# A padded knock. Its upper note carries on a laptop's small speakers.
write("bump", 0.5, [(0, note(170, 0.15, SOFT, bend=0.6)), (0, note(C4, 0.07, WOOD, bend=0.8))])

# Two bright notes for a key or a cheese.
write("pickup", 0.5, [(0, note(A5, 0.14, BELL)), (0.07, note(A5 * 1.5, 0.3, BELL))])

# A whistle that slides up through a portal.
write("portal", 0.4, [(0, note(C4, 0.28, SOFT, bend=4.0, attack=0.03))])

# The tick of a wooden clock, to be heard once a second without alarming anyone.
write("warning", 0.45, [(0, note(A5, 0.16, WOOD))])

# A run up the major chord, and then the chord rings.
write(
    "win",
    0.75,
    [(0.1 * beat, note(pitch, 0.35, BELL)) for beat, pitch in enumerate((C5, E5, G5, C6))]
    + [(0.48 + 0.015 * beat, note(pitch, 0.85, BELL)) for beat, pitch in enumerate((C5, G5, C6, E6))],
)

# Three steps down and a sigh: a pity, not a punishment.
write(
    "lose",
    0.55,
    [(0.18 * beat, note(pitch, 0.28, REED, attack=0.02)) for beat, pitch in enumerate((G4, F4, E4))]
    + [(0.54, note(C4, 0.6, REED, bend=0.94, attack=0.02))],
)
