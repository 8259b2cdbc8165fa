"""Times the labs beside Java, NumPy and Numba. ../docs/contributing.md has the method."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
SEED = 36
REPEATS = 2
PAIRS = 3
FROGS = ("Hopping", 1), ("Gambling d6", 6)
WALKS = 300_000
STEPS = 1000
GAMES = 500_000
PLAYERS, HOLES = 4, 18
LONG_WALK = 200_000_000


def output(command, threads=1):
    environment = os.environ | {"RAYON_NUM_THREADS": str(threads)}
    command = [str(word) for word in command]
    run = subprocess.run(command, cwd=HERE, env=environment, stdout=subprocess.PIPE, check=True)
    return run.stdout


def build(profile):
    """Builds the labs, and returns the path of each program by its name."""
    messages = output(
        ["cargo", "build", "-q", "--workspace", "--profile", profile, "--message-format=json"]
    )
    built = [json.loads(line) for line in messages.splitlines()]
    return {item["target"]["name"]: item["executable"] for item in built if item.get("executable")}


def lab(programs, name, **flags):
    flags |= {"seed": SEED, "format": "json"}
    return [programs[name], *(f"--{flag}={value}" for flag, value in flags.items())]


def frog(programs, sides, **flags):
    if sides == 1:
        return lab(programs, "hopping-frog", **flags)
    return lab(programs, "gambling-frog", sides=sides, **flags)


def time_process(command):
    """The best time of the whole process, and what it printed."""
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        printed = output(command)
        times.append(time.perf_counter() - start)
    return min(times), json.loads(printed)


def time_peer(command):
    """Its time and its totals. Python reports its own time, without imports or compiling."""
    seconds, report = time_process(command)
    return report.get("seconds", seconds), report["totals"]


def find_peers(classes):
    """The start of each installed peer's command."""
    peers = {}
    # macOS has a javac that only offers to install one.
    javac = shutil.which("javac")
    if (
        javac
        and subprocess.run([javac, "-version"], check=False, capture_output=True).returncode == 0
    ):
        output([javac, "-d", classes, "Peer.java"])
        peers["Java"] = ["java", "-cp", classes, "Peer"]
        peers["Java, tuned"] = ["java", "-cp", classes, "-Dtuned=true", "Peer"]
    for name in "NumPy", "Numba":
        if importlib.util.find_spec(name.lower()):
            peers[name] = [sys.executable, "peer.py", name.lower()]
    for name in "Java", "NumPy", "Numba":
        if name not in peers:
            print(f"{name} is not installed, so it is skipped.")
    return peers


def sums(report, scales):
    """The totals behind an experiment's means."""
    means = [statistic["mean"] for statistic in report["statistics"].values()]
    return [round(mean * scale * report["trials"]) for mean, scale in zip(means, scales)]


def race(title, commands, totals_of, rivals):
    """Times our release and plain builds, then each rival, and prints the ratios."""
    (release, report), (plain, plain_report) = map(time_process, commands)
    if report != plain_report:
        sys.exit(f"{title}: the two builds disagree")
    print(f"\n{title}\n  ours        {release:6.3f} s  ({plain:.3f} s under plain cargo run)")
    for name, command in rivals.items():
        seconds, totals = time_peer(command)
        # NumPy has a generator of its own, so it takes other walks.
        comparable = name != "NumPy"
        if comparable and totals != totals_of(report):
            sys.exit(f"{title}: {name}'s totals are {totals}, and ours are {totals_of(report)}")
        ratios = f"{seconds / release:5.1f} times ours ({seconds / plain:.1f} times plain)"
        print(f"  {name:11} {seconds:6.3f} s  {ratios}{', same totals' if comparable else ''}")


def races(builds, peers):
    def java(*words):
        return {peer: [*command, *words] for peer, command in peers.items() if "Java" in peer}

    for name, sides in FROGS:
        words = SEED, sides, STEPS, WALKS
        others = {peer: [*command, *words] for peer, command in peers.items() if "Java" not in peer}
        race(
            f"{name}: {WALKS:,} walks of {STEPS:,} steps",
            [frog(programs, sides, steps=STEPS, trials=WALKS) for programs in builds],
            lambda report: sums(report, [1] * 6),
            java("frogs", *words) | others,
        )
        race(
            f"{name}: one walk of {LONG_WALK:,} steps",
            [frog(programs, sides, steps=LONG_WALK) for programs in builds],
            lambda report: [
                report[key]
                for key in ("position", "farthest_right", "farthest_left", "home_visits")
            ],
            java("walk", SEED, sides, LONG_WALK),
        )
    race(
        f"Golf: {GAMES:,} games of {PLAYERS} players on {HOLES} holes",
        [
            lab(programs, "minigolf", players=PLAYERS, holes=HOLES, trials=GAMES)
            for programs in builds
        ],
        lambda report: sums(report, [PLAYERS * HOLES, PLAYERS * HOLES, HOLES, 1]),
        java("golf", SEED, PLAYERS, HOLES, GAMES),
    )


def peak_memory(command):
    """As GNU time reports it. Python's own figure would include Python."""
    if sys.platform != "linux" or not shutil.which("time"):
        return ""
    kilobytes = output(["time", "--format=%M", "--output=/dev/stdout", *command]).split()[-1]
    return f", {int(kilobytes) / 1000:.1f} MB"


def seconds_for(command, runs=1, threads=1):
    start = time.perf_counter()
    for _ in range(runs):
        output(command, threads)
    return (time.perf_counter() - start) / runs


def scaling(programs):
    """Each ratio is a median over pairs of timings, taken back to back and about
    equally long, so that a change in the machine's load hits both sides alike."""
    for name, sides in FROGS:
        base = frog(programs, sides, steps=STEPS, trials=WALKS)
        print(f"\n{name}: scaling from {WALKS:,} walks of {STEPS:,} steps{peak_memory(base)}")
        for what, steps, walks in ("steps", 10 * STEPS, WALKS), ("trials", STEPS, 10 * WALKS):
            longer = frog(programs, sides, steps=steps, trials=walks)
            ratio = median(seconds_for(longer) / seconds_for(base, 10) for _ in range(PAIRS))
            print(f"  ten times the {what}: {ratio:.1f} times the time{peak_memory(longer)}")
        ratio = median(seconds_for(base, 5) / seconds_for(base, 10, 2) for _ in range(PAIRS))
        print(f"  two cores: {ratio:.2f} times as fast as one")


def main():
    builds = build("release"), build("dev")
    print(f"One core, best of {REPEATS} runs.")
    with tempfile.TemporaryDirectory() as classes:
        races(builds, find_peers(classes))
    scaling(builds[0])


if __name__ == "__main__":
    main()
