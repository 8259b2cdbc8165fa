"""Frog trials in NumPy or Numba: peer.py numpy|numba SEED SIDES STEPS TRIALS

Prints the seconds that the simulation took, after a warm-up, and the sums of
the six statistics.
"""

import json
import sys
import time

import numpy as np


def with_numpy(seed, sides, steps, trials):
    """Whole arrays of walks, on NumPy's own generator, in blocks that fit the cache."""
    rng = np.random.default_rng(seed)
    sums = np.zeros(6, np.int64)
    for start in range(0, trials, 100):
        moves = rng.integers(-sides, sides, (min(100, trials - start), steps), np.int32)
        moves += moves >= 0
        pads = moves.cumsum(axis=1, dtype=np.int32)
        end = pads[:, -1].astype(np.int64)
        right, left = pads.max(axis=1, initial=0), pads.min(axis=1, initial=0)
        values = end, abs(end), end * end, right, left
        sums += [value.sum() for value in values] + [np.count_nonzero(pads == 0)]
    return sums


def compile_with_numba():
    """A plain loop on Java's generator, which is faster than Numba's built-in one."""
    from numba import njit

    multiplier, mask = 0x5DEECE66D, (1 << 48) - 1

    @njit
    def advance(state):
        return (state * multiplier + 11) & mask

    @njit
    def child(state):
        """The parent's next state, and the first state of a child generator."""
        first = advance(state)
        second = advance(first)
        seed = ((first >> 16) << 32) + np.int32(second >> 16)
        return second, (seed ^ multiplier) & mask

    @njit(error_model="numpy")
    def roll(state, sides):
        """For dice that are not a power of two."""
        while True:
            state = advance(state)
            bits = state >> 17
            value = np.int64(np.uint32(bits) % np.uint32(sides))
            if bits - value + sides <= 1 << 31:
                return state, value + 1

    @njit
    def frogs(seed, sides, steps, trials):
        sums = np.zeros(6, np.int64)
        parent = (seed ^ multiplier) & mask
        for _ in range(trials):
            parent, trial = child(parent)
            trial, coin = child(trial)
            trial, die = child(trial)
            position = right = left = visits = 0
            for _ in range(steps):
                coin = advance(coin)
                distance = 1
                if sides > 1:
                    die, distance = roll(die, sides)
                position += (1 - 2 * (coin >> 47)) * distance
                right = max(right, position)
                left = min(left, position)
                visits += position == 0
            values = position, abs(position), position * position, right, left, visits
            for index, value in enumerate(values):
                sums[index] += value
        return sums

    return frogs


def main():
    frogs = compile_with_numba() if sys.argv[1] == "numba" else with_numpy
    seed, sides, steps, trials = map(int, sys.argv[2:])
    frogs(seed, sides, steps, 100)
    start = time.perf_counter()
    sums = frogs(seed, sides, steps, trials)
    print(json.dumps({"seconds": time.perf_counter() - start, "totals": sums.tolist()}))


if __name__ == "__main__":
    main()
