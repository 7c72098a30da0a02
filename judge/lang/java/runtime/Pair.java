import java.util.Objects;

/** The pair that LeetCode provides, with the methods of JavaFX's. */
public class Pair<K, V> {
    private final K key;
    private final V value;

    public Pair(K first, V second) {
        key = first;
        value = second;
    }

    public K getKey() { return key; }

    public V getValue() { return value; }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair && Objects.equals(key, ((Pair<?, ?>)other).key) && Objects.equals(value, ((Pair<?, ?>)other).value);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(key) + Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
