package knightmark;

import java.util.AbstractMap;

/** Stands in for javafx.util.Pair, which came with Java 8 and opens no window. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }
}
