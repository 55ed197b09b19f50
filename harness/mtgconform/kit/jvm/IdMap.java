package mtgconform.kit;

import com.google.gson.JsonObject;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiPredicate;

/** The protocol's ids for an engine's own keys. Made-up ids come out the same in a replay. */
public class IdMap<K> {
    private final Map<K, String> ids = new HashMap<>();
    private final Map<String, K> keys = new HashMap<>();
    private final Map<String, Integer> ages = new HashMap<>();

    public void add(String id, K key) {
        ids.put(key, id);
        keys.put(id, key);
        ages.putIfAbsent(id, ages.size());
    }

    /** Another key for the same thing, such as a card's second face or the spell that it has become. */
    public void alias(String id, K key) {
        ids.put(key, id);
    }

    /**
     * Where the engine makes the cards itself, gives each card of a position the first free key that fits it, as by
     * name and owner. Throws if the engine has left one out.
     */
    public void match(Collection<JsonObject> cards, Collection<K> made, BiPredicate<JsonObject, K> fits) {
        for (JsonObject card : cards) {
            add(Json.text(card, "id"), made.stream().filter(key -> of(key) == null && fits.test(card, key)).findFirst()
                    .orElseThrow(() -> new IllegalStateException(Json.text(card, "name") + " is not in the game")));
        }
    }

    /** An unused id, to {@link #add} for a token, a copy or an ability. */
    public String makeUp(String prefix) {
        int number = ages.size() + 1;
        while (keys.containsKey(prefix + number)) {
            number++;
        }
        return prefix + number;
    }

    /** Null for a key that has no id. */
    public String of(K key) {
        return ids.get(key);
    }

    /** Null for an id that this game has never had. */
    public K key(String id) {
        return keys.get(id);
    }

    /** The order in which ids were added. */
    public Comparator<String> oldestFirst() {
        return Comparator.nullsLast(Comparator.comparing(ages::get));
    }

    /** Those that have an id, by that id, oldest first. */
    public Map<String, K> index(Collection<K> some) {
        Map<String, K> index = new LinkedHashMap<>();
        some.stream().filter(ids::containsKey).sorted(Comparator.comparing(this::of, oldestFirst()))
                .forEach(key -> index.putIfAbsent(of(key), key));
        return index;
    }
}
