import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;

/**
 * The labs as tight Java loops on java.util.Random.
 *
 * <pre>
 * java Peer.java frogs SEED SIDES STEPS TRIALS
 * java Peer.java walk  SEED SIDES STEPS
 * java Peer.java golf  SEED PLAYERS HOLES TRIALS
 * </pre>
 *
 * Prints the seconds that the simulation took, after a warm-up, and its totals.
 */
public class Peer {
    public static void main(String[] args) {
        long seed = Long.parseLong(args[1]);
        int[] n = Arrays.stream(args).skip(2).mapToInt(Integer::parseInt).toArray();
        IntFunction<long[]> work = switch (args[0]) {
            case "frogs" -> trials -> frogs(seed, n[0], n[1], trials);
            case "walk" -> steps -> walk(seed, n[0], steps);
            case "golf" -> trials -> golf(seed, n[0], n[1], trials);
            default -> throw new IllegalArgumentException("use frogs, walk or golf");
        };
        int size = n[n.length - 1];
        for (int i = 0; i < 10; i++) work.apply(size / 100);
        long start = System.nanoTime();
        long[] totals = work.apply(size);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.println("{\"seconds\": " + seconds + ", \"totals\": " + Arrays.toString(totals) + "}");
    }

    static long childSeed(Random parent) {
        return parent.nextLong() & 0xFFFF_FFFF_FFFFL;
    }

    /** Position, farthest right, farthest left and home visits. */
    static long[] walk(long seed, int sides, int steps) {
        Random seeds = new Random(seed);
        Random coin = new Random(childSeed(seeds));
        Random die = new Random(childSeed(seeds));
        long position = 0, right = 0, left = 0, visits = 0;
        for (int step = 0; step < steps; step++) {
            int direction = 1 - 2 * coin.nextInt(2);
            position += sides == 1 ? direction : direction * (die.nextInt(sides) + 1);
            right = Math.max(right, position);
            left = Math.min(left, position);
            if (position == 0) visits++;
        }
        return new long[] {position, right, left, visits};
    }

    /** The sums of the six statistics, in the order of the labs' JSON. */
    static long[] frogs(long seed, int sides, int steps, int trials) {
        Random seeds = new Random(seed);
        long[] sums = new long[6];
        for (int trial = 0; trial < trials; trial++) {
            long[] end = walk(childSeed(seeds), sides, steps);
            long[] values = {end[0], Math.abs(end[0]), end[0] * end[0], end[1], end[2], end[3]};
            for (int i = 0; i < sums.length; i++) sums[i] += values[i];
        }
        return sums;
    }

    /** Strokes, holes in one, rounds and ties for first. Players do not wait for their turn. */
    static long[] golf(long seed, int players, int holes, int trials) {
        Random games = new Random(seed);
        long strokes = 0, holesInOne = 0, rounds = 0, ties = 0;
        int[] longest = new int[holes];
        for (int trial = 0; trial < trials; trial++) {
            Random seeds = new Random(childSeed(games));
            Arrays.fill(longest, 0);
            int best = Integer.MAX_VALUE, winners = 0;
            for (int player = 0; player < players; player++) {
                Random die = new Random(childSeed(seeds));
                int total = 0;
                for (int hole = 0; hole < holes; hole++) {
                    int putts = 1;
                    while (die.nextInt(1000) + 1 <= 535) putts++;
                    if (putts == 1) holesInOne++;
                    longest[hole] = Math.max(longest[hole], putts);
                    total += putts;
                }
                strokes += total;
                if (total < best) winners = 0;
                if (total <= best) winners++;
                best = Math.min(best, total);
            }
            for (int putts : longest) rounds += putts;
            if (winners > 1) ties++;
        }
        return new long[] {strokes, holesInOne, rounds, ties};
    }
}
