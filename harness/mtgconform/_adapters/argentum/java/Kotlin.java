package mtgconform.argentum;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.wingedsheep.engine.core.SerializationKt;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kotlin.Unit;
import kotlinx.serialization.KSerializer;
import kotlinx.serialization.SerializersKt;
import kotlinx.serialization.json.Json;
import kotlinx.serialization.json.JsonKt;

/**
 * Reaches what Java can't name. Argentum's ids are value classes, so a method that takes or returns one has a hyphen
 * in its name, and the id itself is a plain string there. Objects are made from JSON, which fills in their defaults.
 */
final class Kotlin {
    private static final Json FORMAT = JsonKt.Json(Json.Default, builder -> {
        builder.setSerializersModule(SerializationKt.getEngineSerializersModule());
        builder.setEncodeDefaults(true);
        builder.setAllowStructuredMapKeys(true);
        return Unit.INSTANCE;
    });
    private static final Map<List<Object>, Method> METHODS = new HashMap<>();
    private static final Map<Class<?>, KSerializer<Object>> SERIALIZERS = new HashMap<>();

    private Kotlin() {}

    static <T> T make(Class<T> type, Object... namesAndValues) {
        return read(type, mtgconform.kit.Json.object(namesAndValues));
    }

    static <T> T read(Class<T> type, JsonElement json) {
        return type.cast(FORMAT.decodeFromString(serializer(type), json.toString()));
    }

    /** Given a sealed interface, the result names the class in `type`. */
    static <T> JsonObject write(Class<T> type, T value) {
        return JsonParser.parseString(FORMAT.encodeToString(serializer(type), value)).getAsJsonObject();
    }

    /** The word for an enum's constant in JSON. */
    static <T> String serialName(Class<T> type, T constant) {
        return JsonParser.parseString(FORMAT.encodeToString(serializer(type), constant)).getAsString();
    }

    /** Calls a constructor that takes an id, which Kotlin makes private. */
    static <T> T construct(Class<T> type, Object... arguments) {
        try {
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                if (constructor.getParameterCount() == arguments.length) {
                    constructor.setAccessible(true);
                    return type.cast(constructor.newInstance(arguments));
                }
            }
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
        throw new NoSuchMethodError(type.getName() + ".<init>");
    }

    private static KSerializer<Object> serializer(Class<?> type) {
        return SERIALIZERS.computeIfAbsent(type, it -> SerializersKt.serializer(FORMAT.getSerializersModule(), it));
    }

    /** `target` is an object, or the class of a static method. */
    @SuppressWarnings("unchecked")
    static <T> T call(Object target, String name, Object... arguments) {
        Class<?> type = target instanceof Class<?> it ? it : target.getClass();
        try {
            return (T) method(type, name, arguments.length).invoke(target, arguments);
        } catch (InvocationTargetException wrapper) {
            if (wrapper.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapper.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(wrapper);
        } catch (IllegalAccessException hidden) {
            throw new IllegalAccessError(hidden.getMessage());
        }
    }

    /** A property, which may be an id. */
    static <T> T get(Object target, String property) {
        return call(target, "get" + Character.toUpperCase(property.charAt(0)) + property.substring(1));
    }

    /** A property that is a collection of ids. */
    static List<String> keys(Collection<?> ids) {
        return ids == null ? List.of() : ids.stream().map(Object::toString).toList();
    }

    /** A data class's `copy`, with alternating names and values. */
    static <T> T copy(T original, Object... changes) {
        List<Field> fields = Arrays.stream(original.getClass().getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers())).toList();
        List<String> names = fields.stream().map(Field::getName).toList();
        Object[] values = new Object[method(original.getClass(), "copy", -1).getParameterCount()];
        Arrays.setAll(values, index -> call(original, "component" + (index + 1)));
        for (int i = 0; i < changes.length; i += 2) {
            if (!names.contains(changes[i])) {
                throw new NoSuchFieldError(original.getClass().getName() + "." + changes[i]);
            }
            values[names.indexOf(changes[i])] = changes[i + 1];
        }
        return call(original, "copy", values);
    }

    private static Method method(Class<?> type, String name, int arity) {
        return METHODS.computeIfAbsent(List.of(type, name, arity), key -> Arrays.stream(type.getMethods())
                .filter(each -> each.getName().split("-")[0].equals(name) && !each.getName().contains("$default"))
                .filter(each -> arity < 0 || each.getParameterCount() == arity)
                .findFirst().orElseThrow(() -> new NoSuchMethodError(type.getName() + "." + name)));
    }
}
