import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Works out what a counted solution's library calls cost, from the size of what they are given. No
 * clock can tell a logarithm, or a pass over a short list, from noise.
 */
public final class JudgeLibrary {
    static long steps;

    private static int sizeOf(Object items) {
        if (items instanceof Collection) {
            return ((Collection<?>)items).size();
        }
        return items != null && items.getClass().isArray() ? Array.getLength(items) : 0;
    }

    private static void addSearches(long searches, int size) {
        steps += searches * (32 - Integer.numberOfLeadingZeros(size));
    }

    public static <T> T chargeSort(T items) {
        addSearches(sizeOf(items), sizeOf(items));
        return items;
    }

    public static <T> T chargeSearch(T items) {
        addSearches(1, sizeOf(items));
        return items;
    }

    @SuppressWarnings("unchecked")
    public static <T> Comparator<T> chargeComparisons(Comparator<? super T> order) {
        return (a, b) -> {
            steps++;
            return order != null ? order.compare(a, b) : ((Comparable<T>)a).compareTo(b);
        };
    }

    public static class CountedArrayList<E> extends ArrayList<E> {
        public CountedArrayList() {}
        public CountedArrayList(int capacity) { super(capacity); }
        public CountedArrayList(Collection<? extends E> items) {
            super(items);
            steps += size();
        }

        @Override
        public int indexOf(Object item) {
            int position = super.indexOf(item);
            steps += position < 0 ? size() : position;
            return position;
        }

        @Override
        public void add(int position, E item) {
            steps += size() - position;
            super.add(position, item);
        }

        @Override
        public E remove(int position) {
            steps += size() - position;
            return super.remove(position);
        }
    }

    public static class CountedPriorityQueue<E> extends PriorityQueue<E> {
        public CountedPriorityQueue() {}
        public CountedPriorityQueue(int capacity) { super(capacity); }
        public CountedPriorityQueue(Comparator<? super E> order) { super(order); }
        public CountedPriorityQueue(int size, Comparator<? super E> order) { super(size, order); }
        public CountedPriorityQueue(Collection<? extends E> items) { super(items); }

        @Override
        public boolean offer(E item) {
            addSearches(1, size());
            return super.offer(item);
        }
    }

    public static class CountedTreeSet<E> extends TreeSet<E> {
        public CountedTreeSet() {}
        public CountedTreeSet(Comparator<? super E> order) { super(order); }
        public CountedTreeSet(SortedSet<E> items) { super(items); }
        public CountedTreeSet(Collection<? extends E> items) { super(items); }

        @Override
        public boolean add(E item) {
            addSearches(1, size());
            return super.add(item);
        }
    }

    public static class CountedTreeMap<K, V> extends TreeMap<K, V> {
        public CountedTreeMap() {}
        public CountedTreeMap(Comparator<? super K> order) { super(order); }
        public CountedTreeMap(SortedMap<K, ? extends V> entries) { super(entries); }
        public CountedTreeMap(Map<? extends K, ? extends V> entries) { super(entries); }

        @Override
        public V put(K key, V value) {
            addSearches(1, size());
            return super.put(key, value);
        }

        @Override
        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
            addSearches(1, size());
            return super.merge(key, value, combine);
        }

        @Override
        public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
            addSearches(1, size());
            return super.computeIfAbsent(key, make);
        }
    }
}
