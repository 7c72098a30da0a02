/** The hidden APIs that come with the judge. */
final class ReadyApis {
    private static int checked(int index, int length) {
        if (index < 0 || index >= length) {
            throw new IllegalArgumentException(index + " is not from 0 to " + (length - 1) + ".");
        }
        return index;
    }

    static final class VersionControl {
        private final int bad;

        VersionControl(int bad) { this.bad = bad; }

        boolean isBadVersion(int version) { return version >= bad; }
    }

    static final class GuessGame {
        private final int pick;

        GuessGame(int pick) { this.pick = pick; }

        int guess(int num) { return Integer.compare(pick, num); }
    }

    static final class Relation {
        private final int[][] graph;

        Relation(int[][] graph) { this.graph = graph; }

        boolean knows(int a, int b) {
            int[] row = graph[checked(a, graph.length)];
            return row[checked(b, row.length)] != 0;
        }
    }

    static final class MountainArray {
        private final int[] values;

        MountainArray(int[] values) { this.values = values; }

        int get(int index) { return values[checked(index, values.length)]; }

        int length() { return values.length; }
    }
}
