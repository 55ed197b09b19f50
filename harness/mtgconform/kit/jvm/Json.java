package mtgconform.kit;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Shorthand for building and reading the protocol's JSON, in which a default is left out. */
public final class Json {
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();

    private Json() {}

    /** An object made of alternating keys and values. */
    public static JsonObject object(Object... keysAndValues) {
        return put(new JsonObject(), keysAndValues);
    }

    public static JsonObject put(JsonObject object, Object... keysAndValues) {
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.add((String) keysAndValues[i], GSON.toJsonTree(keysAndValues[i + 1]));
        }
        return object;
    }

    public static boolean has(JsonObject object, String key) {
        return object.has(key) && !object.get(key).isJsonNull();
    }

    public static String text(JsonObject object, String key) {
        return has(object, key) ? object.get(key).getAsString() : null;
    }

    public static Integer number(JsonObject object, String key) {
        return has(object, key) ? Integer.valueOf(object.get(key).getAsInt()) : null;
    }

    public static boolean flag(JsonObject object, String key) {
        return has(object, key) && object.get(key).getAsBoolean();
    }

    public static <T> List<T> list(JsonObject object, String key, Function<JsonElement, T> read) {
        List<T> items = new ArrayList<>();
        if (has(object, key)) {
            object.getAsJsonArray(key).forEach(item -> items.add(read.apply(item)));
        }
        return items;
    }

    public static List<String> texts(JsonObject object, String key) {
        return list(object, key, JsonElement::getAsString);
    }

    public static List<JsonObject> objects(JsonObject object, String key) {
        return list(object, key, JsonElement::getAsJsonObject);
    }

    public static List<List<String>> rows(JsonObject object, String key) {
        return list(object, key, row -> Arrays.asList(GSON.fromJson(row, String[].class)));
    }

    public static Map<String, Integer> amounts(JsonObject object, String key) {
        Map<String, Integer> amounts = new LinkedHashMap<>();
        if (has(object, key)) {
            object.getAsJsonObject(key).entrySet()
                    .forEach(entry -> amounts.put(entry.getKey(), entry.getValue().getAsInt()));
        }
        return amounts;
    }
}
