import java.util.Arrays;
import java.util.Random;

/**
 * The labs as tight Java loops.
 *
 * <pre>
 * java Peer frogs SEED SIDES STEPS TRIALS
 * java Peer walk  SEED SIDES STEPS
 * java Peer golf  SEED PLAYERS HOLES TRIALS
 * </pre>
 *
 * Prints their totals. They draw from java.util.Random, as students do, or with
 * -Dtuned=true from the same generator without its thread safety.
 */
public class Peer {
    static final boolean TUNED = Boolean.getBoolean("tuned");

    public static void main(String[] args) {
        long seed = Long.parseLong(args[1]);
        int[] n = Arrays.stream(args).skip(2).mapToInt(Integer::parseInt).toArray();
        long[] totals = switch (args[0]) {
            case "frogs" -> frogs(seed, n[0], n[1], n[2]);
            case "walk" -> walk(seed, n[0], n[1]);
            case "golf" -> golf(seed, n[0], n[1], n[2]);
            default -> throw new IllegalArgumentException("use frogs, walk or golf");
        };
        System.out.println("{\"totals\": " + Arrays.toString(totals) + "}");
    }

    static final class TunedRandom extends Random {
        private long state;

        TunedRandom(long seed) {
            super(seed);
            state = seed ^ 0x5DEECE66DL;
        }

        @Override
        protected int next(int bits) {
            state = state * 0x5DEECE66DL + 11;
            return (int) (state << 16 >>> (64 - bits));
        }
    }

    static Random generator(long seed) {
        return TUNED ? new TunedRandom(seed) : new Random(seed);
    }

    static long childSeed(Random parent) {
        return parent.nextLong() & 0xFFFF_FFFF_FFFFL;
    }

    /** Position, farthest right, farthest left and home visits. */
    static long[] walk(long seed, int sides, int steps) {
        Random seeds = generator(seed);
        Random coin = generator(childSeed(seeds));
        Random die = generator(childSeed(seeds));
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
        Random seeds = generator(seed);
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
        Random games = generator(seed);
        long strokes = 0, holesInOne = 0, rounds = 0, ties = 0;
        int[] longest = new int[holes];
        for (int trial = 0; trial < trials; trial++) {
            Random seeds = generator(childSeed(games));
            Arrays.fill(longest, 0);
            int best = Integer.MAX_VALUE, winners = 0;
            for (int player = 0; player < players; player++) {
                Random die = generator(childSeed(seeds));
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
