#!/usr/bin/env python3
"""Writes the game's sounds beside this file, as 48 kHz, 16-bit, mono WAV.

Each is a few struck notes. A note is a handful of sine partials that die away, the high ones first,
as on a wooden bar or a bell. Things that rub or rattle add a band of seeded noise.
"""

import math
import random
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


def rustle(pitch: float, seconds: float, strength: float, bend: float = 1.0, judder: float = 0.0) -> Iterator[float]:
    """Noise round a pitch that slides to `bend` times itself. It swells and fades, and shakes `judder` times a second."""
    count = round(seconds * RATE)
    noise = random.Random(count)
    low = band = 0.0
    for index in range(count):
        done = index / count
        # A state-variable filter. Its low-pass output has no hiss.
        rate = math.tau * pitch * bend**done / RATE
        low += rate * band
        band += rate * (noise.random() * 2 - 1 - low - 0.3 * band)
        envelope = math.sin(math.pi * done**0.6) * (0.65 + 0.35 * math.cos(math.tau * judder * index / RATE))
        yield strength * envelope * low / math.sqrt(rate) / 2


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

# A swish over ice, with a thin ring that falls away.
write("skid", 0.24, [(0, rustle(2200, 0.26, 1.0, bend=0.55)), (0, note(E6, 0.24, SOFT, bend=0.75, attack=0.04))])

# Wood that judders over the floor.
write("scrape", 0.32, [(0, rustle(420, 0.18, 1.6, bend=1.2, judder=45)), (0, note(150, 0.16, REED, attack=0.02))])

# A short fall, a thud and a small bounce.
write(
    "drop",
    0.5,
    [
        (0, (0.35 * sample for sample in note(G5, 0.12, SOFT, bend=0.5, attack=0.01))),
        (0.1, note(130, 0.2, SOFT, bend=0.7)),
        (0.1, note(220, 0.1, WOOD)),
        (0.22, (0.5 * sample for sample in note(C4, 0.08, WOOD))),
    ],
)

# Pebbles that tumble away, each lower and fainter.
write(
    "crumble",
    0.3,
    [(0, rustle(900, 0.26, 0.5, bend=0.4, judder=28))]
    + [
        (start, [0.8**beat * sample for sample in note(pitch, 0.05, WOOD)])
        for beat, (start, pitch) in enumerate(((0, 700), (0.05, 520), (0.085, 590), (0.15, 410), (0.21, 330)))
    ],
)

# The switch clicks, a hinge creaks upwards, and the latch rings.
write(
    "gate",
    0.4,
    [
        (0, note(E5, 0.04, WOOD)),
        (0.04, (0.5 * sample for sample in note(E4, 0.2, REED, bend=1.5, attack=0.04))),
        (0.2, (0.7 * sample for sample in note(G5, 0.14, BELL))),
    ],
)

# Two velvet paws, lower than the mouse's step.
write("pad", 0.16, [(0.07 * beat, note(pitch, 0.06, SOFT, bend=0.8, attack=0.01)) for beat, pitch in enumerate((C4, 220))])

# "Hm-mph."
write(
    "sulk",
    0.26,
    [(0, note(E4, 0.1, REED, bend=1.1, attack=0.02)), (0.1, note(C4, 0.2, REED, bend=0.78, attack=0.02))],
)

# A spring, a squeak, and stars that twinkle round the mouse's head.
write(
    "caught",
    0.5,
    [(0, note(196, 0.2, REED, bend=2.6, attack=0.008)), (0.16, note(C6, 0.09, SOFT, bend=1.5, attack=0.008))]
    + [
        (0.3 + 0.08 * beat, [0.45 * sample for sample in note(pitch, 0.2, BELL)])
        for beat, pitch in enumerate((E6, C6, E6, G5))
    ],
)
